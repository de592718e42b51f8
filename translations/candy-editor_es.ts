<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>recreo::candy::CandyPicker</name>
    <message>
        <source>%1 candies</source>
        <translation>%1 caramelos</translation>
    </message>
</context>
<context>
    <name>recreo::candy::DraftController</name>
    <message>
        <source>Fix the marked fields to play it.</source>
        <translation>Corrige los campos marcados para jugarlo.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se guardó</translation>
    </message>
    <message>
        <source>Saved as another level</source>
        <translation>Se guardó como otro nivel</translation>
    </message>
</context>
<context>
    <name>recreo::candy::EditHistory</name>
    <message>
        <source>Undone: %1.</source>
        <translation>Se deshizo: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Se rehízo: %1.</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Deshaciendo</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Rehaciendo</translation>
    </message>
</context>
<context>
    <name>recreo::candy::EditorActions</name>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>duplicar</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>eliminar</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mover</translation>
    </message>
    <message>
        <source>change the path</source>
        <translation>cambiar el caminito</translation>
    </message>
    <message>
        <source>import</source>
        <translation>importar</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>restaurar</translation>
    </message>
    <message>
        <source>change the objectives</source>
        <translation>cambiar los objetivos</translation>
    </message>
    <message>
        <source>tune</source>
        <translation>ajustar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar los cambios</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Filtrar por nombre</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move to the start</source>
        <translation>Mover al principio</translation>
    </message>
    <message>
        <source>Move to the end</source>
        <translation>Mover al final</translation>
    </message>
    <message>
        <source>Take off the path</source>
        <translation>Quitar del caminito</translation>
    </message>
    <message>
        <source>Put on the path</source>
        <translation>Poner en el caminito</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Replace all levels with a file…</source>
        <translation>Reemplazar todos los niveles con un archivo…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the selected levels…</source>
        <translation>Exportar los niveles seleccionados…</translation>
    </message>
    <message>
        <source>Bring back the last deleted levels</source>
        <translation>Recuperar los últimos niveles eliminados</translation>
    </message>
    <message>
        <source>Restore the original levels…</source>
        <translation>Restaurar los niveles originales…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Web authors…</source>
        <translation>Autores de la web…</translation>
    </message>
</context>
<context>
    <name>recreo::candy::EditorDialogs</name>
    <message>
        <source>The new level is not saved yet.</source>
        <translation>El nivel nuevo aún no se guardó.</translation>
    </message>
    <message>
        <source>Your changes to “%1” are not saved yet.</source>
        <translation>Tus cambios en «%1» aún no se guardaron.</translation>
    </message>
    <message>
        <source>Save before you leave it?</source>
        <translation>¿Guardar antes de dejarlo?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>¿Descartar tus cambios?</translation>
    </message>
    <message>
        <source>The form goes back to what is saved.</source>
        <translation>El formulario vuelve a lo que está guardado.</translation>
    </message>
    <message>
        <source>Restore the original levels?</source>
        <translation>¿Restaurar los niveles originales?</translation>
    </message>
    <message>
        <source>The levels that came with Recreo go back to how they were, at the start of the path. Your own levels and all scores stay. You can undo this.</source>
        <translation>Los niveles que vienen con Recreo vuelven a ser como eran, al principio del caminito. Tus propios niveles y todos los puntajes se conservan. Puedes deshacerlo.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Replace all levels?</source>
        <translation>¿Reemplazar todos los niveles?</translation>
    </message>
    <message numerus="yes">
        <source>Only what the file holds will be left: %Ln level(s). You can undo this.</source>
        <translation>
            <numerusform>Solo quedará lo que trae el archivo: %Ln nivel. Puedes deshacerlo.</numerusform>
            <numerusform>Solo quedará lo que trae el archivo: %Ln niveles. Puedes deshacerlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Export levels</source>
        <translation>Exportar niveles</translation>
    </message>
    <message>
        <source>Import levels</source>
        <translation>Importar niveles</translation>
    </message>
    <message>
        <source>Level files (*.json)</source>
        <translation>Archivos de niveles (*.json)</translation>
    </message>
    <message>
        <source>levels.json</source>
        <translation>niveles.json</translation>
    </message>
    <message numerus="yes">
        <source>…and %Ln more.</source>
        <translation>
            <numerusform>…y %Ln más.</numerusform>
            <numerusform>…y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>recreo::candy::EditorScreen</name>
    <message>
        <source>Your unsaved changes are back in the form.</source>
        <translation>Se recuperaron tus cambios sin guardar.</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nivel nuevo</translation>
    </message>
    <message>
        <source>The form keeps your unsaved changes.</source>
        <translation>Tus cambios siguen sin guardar.</translation>
    </message>
    <message>
        <source>Open this level…</source>
        <translation>Abrir este nivel…</translation>
    </message>
</context>
<context>
    <name>recreo::candy::EditorView</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>recreo::candy::LevelForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Maximum moves</source>
        <translation>Movimientos máx.</translation>
    </message>
    <message>
        <source>Minimum score</source>
        <translation>Puntaje mínimo</translation>
    </message>
    <message>
        <source>Candies</source>
        <translation>Caramelos</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>It shows once the size and the candies are right.</source>
        <translation>Aparece cuando el tamaño y los caramelos son válidos.</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nivel nuevo</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>● Not saved</source>
        <translation>● Sin guardar</translation>
    </message>
</context>
<context>
    <name>recreo::candy::LevelListPanel</name>
    <message>
        <source>Filter by name</source>
        <translation>Filtrar por nombre</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the levels…</source>
        <translation>Leyendo los niveles…</translation>
    </message>
    <message>
        <source>There are no levels. Fill in the form and save it, or drop a level file here.</source>
        <translation>No hay niveles. Completa el formulario y guárdalo, o suelta aquí un archivo de niveles.</translation>
    </message>
    <message>
        <source>No level has that in its name. Press Esc to see them all.</source>
        <translation>Ningún nivel tiene eso en su nombre. Pulsa Esc para verlos todos.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::ListController</name>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>No había nada que cambiar.</translation>
    </message>
    <message numerus="yes">
        <source>Duplicated %Ln level(s).</source>
        <translation>
            <numerusform>Se duplicó %Ln nivel.</numerusform>
            <numerusform>Se duplicaron %Ln niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”. Ctrl+Z undoes it.</source>
        <translation>Se eliminó «%1». Ctrl+Z lo deshace.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln level(s). Ctrl+Z undoes it.</source>
        <translation>
            <numerusform>Se eliminó %Ln nivel. Ctrl+Z lo deshace.</numerusform>
            <numerusform>Se eliminaron %Ln niveles. Ctrl+Z lo deshace.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln level(s) on the path.</source>
        <translation>
            <numerusform>Se puso %Ln nivel en el caminito.</numerusform>
            <numerusform>Se pusieron %Ln niveles en el caminito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln level(s) off the path.</source>
        <translation>
            <numerusform>Se quitó %Ln nivel del caminito.</numerusform>
            <numerusform>Se quitaron %Ln niveles del caminito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln level(s).</source>
        <translation>
            <numerusform>Se movió %Ln nivel.</numerusform>
            <numerusform>Se movieron %Ln niveles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought back %Ln level(s).</source>
        <translation>
            <numerusform>Se recuperó %Ln nivel.</numerusform>
            <numerusform>Se recuperaron %Ln niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original levels are back.</source>
        <translation>Se restauraron los niveles originales.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::ObjectiveDialog</name>
    <message>
        <source>Choose…</source>
        <translation>Elige…</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Explosions</source>
        <translation>Explosiones</translation>
    </message>
    <message>
        <source>Candies at once</source>
        <translation>Caramelos a la vez</translation>
    </message>
    <message>
        <source>Bonus (optional)</source>
        <translation>Puntos extra (opcional)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>The player must make this many explosions of the color, of any size.</source>
        <translation>Hay que realizar esta cantidad de explosiones del color, de cualquier tamaño.</translation>
    </message>
    <message>
        <source>The player must make one explosion of the color with at least this many candies.</source>
        <translation>Hay que lograr una sola explosión del color con al menos esta cantidad de caramelos.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::ObjectivesPanel</name>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>No objectives yet.</source>
        <translation>Aún no hay objetivos.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Add an objective</source>
        <translation>Agregar un objetivo</translation>
    </message>
    <message>
        <source>Edit the objective</source>
        <translation>Editar el objetivo</translation>
    </message>
    <message>
        <source>Remove the objective</source>
        <translation>Quitar el objetivo</translation>
    </message>
    <message>
        <source>Score only</source>
        <translation>Solo puntaje</translation>
    </message>
    <message>
        <source>The level has no objectives: the minimum score passes it.</source>
        <translation>El nivel no tiene objetivos: se supera con el puntaje mínimo.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::StatusStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>recreo::candy::StoreWriter</name>
    <message>
        <source>Canceled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
</context>
<context>
    <name>recreo::candy::TransferController</name>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se importó nada</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln fault(s).</source>
        <translation>
            <numerusform>%1 tiene %Ln error.</numerusform>
            <numerusform>%1 tiene %Ln errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importación terminada</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
</context>
</TS>
