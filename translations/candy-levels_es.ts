<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Level</name>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>celeste</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violeta</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Explosions of a color</source>
        <translation>Explosiones por color</translation>
    </message>
    <message>
        <source>Big explosion</source>
        <translation>Gran explosión</translation>
    </message>
    <message numerus="yes">
        <source>Make %n %1 explosion(s)</source>
        <translation>
            <numerusform>Realiza %n explosión de color %1</numerusform>
            <numerusform>Realiza %n explosiones de color %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Explode %1 %2 candies at once</source>
        <translation>Explota %1 caramelos de color %2 a la vez</translation>
    </message>
    <message>
        <source>Score only</source>
        <translation>Solo puntaje</translation>
    </message>
</context>
<context>
    <name>LevelColumn</name>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movs.</translation>
    </message>
    <message>
        <source>Min. score</source>
        <translation>Punt. mín.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Bot wins</source>
        <translation>Bot gana</translation>
    </message>
</context>
<context>
    <name>LevelEdit</name>
    <message>
        <source>That level has since been changed elsewhere, so it was left as it is.</source>
        <translation>Ese nivel se modificó después en otro lugar, así que quedó como está.</translation>
    </message>
</context>
<context>
    <name>LevelFault</name>
    <message>
        <source>Give the level a name.</source>
        <translation>Ponle un nombre al nivel.</translation>
    </message>
    <message>
        <source>Shorten the name to %1 characters.</source>
        <translation>Acorta el nombre a %1 caracteres.</translation>
    </message>
    <message>
        <source>Another level has this name. Choose a different one.</source>
        <translation>Otro nivel tiene este nombre. Elige uno distinto.</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Ingresa un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Choose at least %1 candies.</source>
        <translation>Elige al menos %1 caramelos.</translation>
    </message>
    <message>
        <source>Objective %1, “%2”, needs %3. Add that candy or change the objective.</source>
        <translation>El objetivo %1, «%2», necesita el color %3. Agrega ese caramelo o cambia el objetivo.</translation>
    </message>
    <message>
        <source>Add an objective, or check “Score only”.</source>
        <translation>Agrega un objetivo o marca «Solo puntaje».</translation>
    </message>
    <message>
        <source>A level can have up to %1 objectives.</source>
        <translation>Un nivel puede tener hasta %1 objetivos.</translation>
    </message>
    <message>
        <source>Choose a color.</source>
        <translation>Elige un color.</translation>
    </message>
    <message>
        <source>The level has no %1 candies. Choose one of its colors.</source>
        <translation>El nivel no tiene caramelos de color %1. Elige uno de sus colores.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>PackFault</name>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>objective %1</source>
        <translation>objetivo %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>El archivo ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Esto no es texto UTF-8. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The JSON breaks at the end of “%1”. Check the commas, quotes and brackets.</source>
        <translation>El JSON se rompe al final de «%1». Revisa las comas, las comillas, las llaves y los corchetes.</translation>
    </message>
    <message>
        <source>The JSON ends too soon. A closing bracket or quote is missing.</source>
        <translation>El JSON termina antes de tiempo. Falta cerrar una llave, un corchete o unas comillas.</translation>
    </message>
    <message>
        <source>This holds far more values, or deeper ones, than any level does.</source>
        <translation>Aquí hay muchos más valores, o más anidados, que en cualquier nivel.</translation>
    </message>
    <message>
        <source>This is not a Recreo level file, which starts with {&quot;format&quot;: &quot;recreo-levels&quot;, &quot;version&quot;: 1, &quot;levels&quot;: [</source>
        <translation>No es un archivo de niveles de Recreo, que empieza con {&quot;format&quot;: &quot;recreo-levels&quot;, &quot;version&quot;: 1, &quot;levels&quot;: [</translation>
    </message>
    <message>
        <source>The file comes from a newer release. Update Recreo to read it.</source>
        <translation>El archivo viene de una versión más nueva. Actualiza Recreo para leerlo.</translation>
    </message>
    <message>
        <source>A file can hold up to %1 levels.</source>
        <translation>Un archivo puede tener hasta %1 niveles.</translation>
    </message>
    <message>
        <source>There are too many faults to go on checking.</source>
        <translation>Hay demasiados errores para seguir revisando.</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>Esa clave no existe.</translation>
    </message>
    <message>
        <source>There is no such key. Did you mean &quot;%1&quot;?</source>
        <translation>Esa clave no existe. ¿Quisiste decir &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>This key appears twice. Keep one.</source>
        <translation>Esta clave aparece dos veces. Deja una sola.</translation>
    </message>
    <message>
        <source>Write an object here, between { and }.</source>
        <translation>Escribe aquí un objeto, entre { y }.</translation>
    </message>
    <message>
        <source>Write a list here, between [ and ].</source>
        <translation>Escribe aquí una lista, entre [ y ].</translation>
    </message>
    <message>
        <source>Write text here, between double quotes.</source>
        <translation>Escribe aquí un texto, entre comillas dobles.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Escribe true o false.</translation>
    </message>
    <message>
        <source>“%1” is not a color. Use yellow, blue, green, red, orange or violet.</source>
        <translation>«%1» no es un color. Usa amarillo, celeste, verde, rojo, naranja o violeta.</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>“%1” is not a type of objective. Use explosions or bigExplosion.</source>
        <translation>«%1» no es un tipo de objetivo. Usa explosions o bigExplosion.</translation>
    </message>
    <message>
        <source>Level %1 has the same name.</source>
        <translation>El nivel %1 tiene el mismo nombre.</translation>
    </message>
    <message>
        <source>JSON allows no comma before a closing bracket.</source>
        <translation>JSON no admite una coma antes de cerrar una llave o un corchete.</translation>
    </message>
    <message>
        <source>JSON allows no comments.</source>
        <translation>JSON no admite comentarios.</translation>
    </message>
    <message>
        <source>This key is missing, or has no value.</source>
        <translation>Falta esta clave, o no tiene valor.</translation>
    </message>
    <message>
        <source>Level %1 “%2”</source>
        <translation>Nivel %1 «%2»</translation>
    </message>
</context>
<context>
    <name>SaveDraft</name>
    <message>
        <source>Saved “%1”.</source>
        <translation>Se guardó «%1».</translation>
    </message>
    <message>
        <source>This level was changed elsewhere while you edited it. That version stays, and yours was saved as “%1”, off the path.</source>
        <translation>Este nivel se modificó en otro lugar mientras lo editabas. Esa versión se conserva, y la tuya se guardó como «%1», fuera del caminito.</translation>
    </message>
    <message>
        <source>This level had been deleted, so your version was saved as a new level, “%1”.</source>
        <translation>Este nivel se había eliminado, así que tu versión se guardó como un nivel nuevo, «%1».</translation>
    </message>
    <message>
        <source>Not saved yet. Fix the marked fields.</source>
        <translation>Aún no se guardó. Corrige los campos marcados.</translation>
    </message>
    <message>
        <source>Recreo holds up to %1 levels. Delete some to make room.</source>
        <translation>Recreo admite hasta %1 niveles. Elimina algunos para hacer lugar.</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message numerus="yes">
        <source>Added %Ln level(s).</source>
        <translation>
            <numerusform>Se agregó %Ln nivel.</numerusform>
            <numerusform>Se agregaron %Ln niveles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln got a numbered name.</source>
        <translation>
            <numerusform>%Ln recibió un nombre numerado.</numerusform>
            <numerusform>%Ln recibieron un nombre numerado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln.</source>
        <translation>
            <numerusform>Se actualizó %Ln.</numerusform>
            <numerusform>Se actualizaron %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln.</source>
        <translation>
            <numerusform>Se eliminó %Ln.</numerusform>
            <numerusform>Se eliminaron %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln already stored.</source>
        <translation>
            <numerusform>Se omitió %Ln que ya estaba.</numerusform>
            <numerusform>Se omitieron %Ln que ya estaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name “%1” was taken, so that level was added as “%2”.</source>
        <translation>El nombre «%1» ya existía, así que ese nivel se agregó como «%2».</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln level(s) to %1.</source>
        <translation>
            <numerusform>Se exportó %Ln nivel a %1.</numerusform>
            <numerusform>Se exportaron %Ln niveles a %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::LevelListModel</name>
    <message>
        <source>Off the path</source>
        <translation>Fuera del caminito</translation>
    </message>
    <message>
        <source>×3 is three explosions of that candy. 5+ is one explosion of five or more.</source>
        <translation>×3 son tres explosiones de ese caramelo. 5+ es una explosión de cinco o más.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::ObjectiveTableModel</name>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Puntos extra</translation>
    </message>
</context>
</TS>
