<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>FileFault</name>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB, the most for a set.</source>
        <translation>Supera los %1 MiB, el máximo para una colección.</translation>
    </message>
    <message>
        <source>It has more than %1 levels, the most for a set.</source>
        <translation>Tiene más de %1 niveles, el máximo para una colección.</translation>
    </message>
    <message>
        <source>It has no levels.</source>
        <translation>No tiene niveles.</translation>
    </message>
    <message>
        <source>None of its levels has a brick to break.</source>
        <translation>Ninguno de sus niveles tiene un bloque que romper.</translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON (%2).</source>
        <translation>Línea %1: no es JSON válido (%2).</translation>
    </message>
    <message>
        <source>Line %1: an LBreakout set should have “%2” here.</source>
        <translation>Línea %1: una colección de LBreakout debe tener aquí «%2».</translation>
    </message>
    <message>
        <source>Line %1: each grid needs 18 rows of 14 characters.</source>
        <translation>Línea %1: cada cuadrícula necesita 18 filas de 14 caracteres.</translation>
    </message>
    <message>
        <source>Line %1: the file ends in the middle of a level.</source>
        <translation>Línea %1: el archivo termina en mitad de un nivel.</translation>
    </message>
    <message>
        <source>It is not a set of Bricks levels.</source>
        <translation>No es una colección de niveles de Ladrillos.</translation>
    </message>
    <message>
        <source>A newer Recreo wrote it. Update Recreo to read it.</source>
        <translation>Es de una versión más reciente. Actualiza Recreo para leerlo.</translation>
    </message>
    <message>
        <source>Level %1: its name and author must be text of at most %2 characters.</source>
        <translation>Nivel %1: su nombre y su autor deben ser texto de %2 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Level %1: “rows” needs 18 rows of 14 letters from .BGRP*#</source>
        <translation>Nivel %1: «rows» necesita 18 filas de 14 letras de entre .BGRP*#</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s) in %1.</source>
        <translation>
            <numerusform>Se importó %n nivel en %1.</numerusform>
            <numerusform>Se importaron %n niveles en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s)</source>
        <translation>
            <numerusform>%n colección</numerusform>
            <numerusform>%n colecciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) already here.</source>
        <translation>
            <numerusform>%n colección ya estaba.</numerusform>
            <numerusform>%n colecciones ya estaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: skipped level %2, which has nothing to break.</source>
        <translation>%1: se omitió el nivel %2, que no tiene nada que romper.</translation>
    </message>
    <message>
        <source>%1: skipped level %2, “%3”, which has nothing to break.</source>
        <translation>%1: se omitió el nivel %2, «%3», que no tiene nada que romper.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>ShippedLevels</name>
    <message>
        <source>Recreo Originals</source>
        <translation>Originales de Recreo</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>Little Visitor</source>
        <translation>Marcianito</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Sailing Home</source>
        <translation>Rumbo a casa</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Honey Pots</source>
        <translation>Tarros de miel</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>La corona</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo minado</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>El torreón</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Relojería</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Carambola</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Last Stand</source>
        <translation>Último bastión</translation>
    </message>
</context>
<context>
    <name>WallFault</name>
    <message>
        <source>Add at least one blue brick: a level is won by breaking them all.</source>
        <translation>Agrega al menos un bloque azul: un nivel se gana al romperlos todos.</translation>
    </message>
    <message numerus="yes">
        <source>%n blue brick(s) walled off, at row %1, column %2. Open a way through the rock.</source>
        <translation>
            <numerusform>El bloque azul de la fila %1, columna %2 está encerrado. Abre un paso en la roca.</numerusform>
            <numerusform>Hay %n bloques azules encerrados, el primero en la fila %1, columna %2. Abre un paso en la roca.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::breakout::BricksGame</name>
    <message>
        <source>Keep the ball up and break every blue brick.</source>
        <translation>Que no caiga la bola: rompe los bloques azules.</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message>
        <source>No game in progress</source>
        <translation>Sin partida en curso</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::Dialogs</name>
    <message>
        <source>Name of the set</source>
        <translation>Nombre de la colección</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Type a name for the set.</source>
        <translation>Escribe un nombre para la colección.</translation>
    </message>
    <message>
        <source>Import Recreo or LBreakout sets</source>
        <translation>Importar colecciones de Recreo o de LBreakout</translation>
    </message>
    <message>
        <source>Export set</source>
        <translation>Exportar la colección</translation>
    </message>
    <message>
        <source>Bricks sets (*.json)</source>
        <translation>Colecciones de Ladrillos (*.json)</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>Lo que se omitió</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Copy this level to which set?</source>
        <translation>¿A qué colección quieres copiar este nivel?</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Se omitió lo siguiente:</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::EditorScreen</name>
    <message>
        <source>Save this level?</source>
        <translation>¿Guardar este nivel?</translation>
    </message>
    <message>
        <source>It has changes that are not saved.</source>
        <translation>Tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::EditorView</name>
    <message>
        <source>Grid of bricks</source>
        <translation>Cuadrícula de bloques</translation>
    </message>
    <message>
        <source>Drag to paint; the right button erases. On the keyboard: arrows, Space, Delete, and 1 to 7 for the brushes.</source>
        <translation>Arrastra para pintar; el botón derecho borra. Con el teclado: flechas, Espacio, Supr y del 1 al 7 para los pinceles.</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>Editor de niveles</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Test (F5)</source>
        <translation>Probar (F5)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Mirror as I paint (M)</source>
        <translation>Pintar en espejo (M)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with %n blue brick(s).</source>
        <translation>
            <numerusform>Listo para jugar, con %n bloque azul.</numerusform>
            <numerusform>Listo para jugar, con %n bloques azules.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level cannot be won yet. %1</source>
        <translation>Este nivel aún no se puede ganar. %1</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::Hud</name>
    <message>
        <source>BLUE LEFT</source>
        <translation>AZULES RESTANTES</translation>
    </message>
    <message>
        <source>LIVES</source>
        <translation>VIDAS</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNTAJE</translation>
    </message>
    <message>
        <source>HIGH SCORE</source>
        <translation>RÉCORD</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>NIVEL</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::LibraryScreen</name>
    <message>
        <source>New set</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>Rename set</source>
        <translation>Renombrar la colección</translation>
    </message>
    <message>
        <source>Deleted “%1”. Undo brings it back.</source>
        <translation>Se eliminó «%1». Usa Deshacer si cambias de idea.</translation>
    </message>
    <message>
        <source>The set was not exported</source>
        <translation>No se exportó la colección</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Se exportó a %1</translation>
    </message>
    <message>
        <source>No community levels on this computer</source>
        <translation>No hay niveles de la comunidad en este equipo</translation>
    </message>
    <message>
        <source>Players of LBreakout have made over 3,000 levels. Install the package lbreakouthd-data and try again, or download some sets and choose “Import files…”.</source>
        <translation>Los jugadores de LBreakout han creado más de 3000 niveles. Instala el paquete lbreakouthd-data y vuelve a intentarlo, o descarga algunas colecciones y elige «Importar archivos…».</translation>
    </message>
    <message>
        <source>Go on with your unsaved level?</source>
        <translation>¿Seguir con tu nivel sin guardar?</translation>
    </message>
    <message>
        <source>Recreo was closed while you were editing it.</source>
        <translation>Recreo se cerró mientras lo editabas.</translation>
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
        <source>My levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Copied to “%1”.</source>
        <translation>Se copió a «%1».</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::LibraryView</name>
    <message>
        <source>Level sets</source>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Importar archivos…</translation>
    </message>
    <message>
        <source>Get community levels</source>
        <translation>Niveles de la comunidad</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Play set</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Rename set</source>
        <translation>Renombrar la colección</translation>
    </message>
    <message>
        <source>Duplicate set</source>
        <translation>Duplicar la colección</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Eliminar la colección</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>Duplicar el nivel</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Mover antes</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Mover después</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>Eliminar el nivel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>This set is empty. Choose “New level” to paint its first one.</source>
        <translation>Esta colección está vacía. Elige «Nuevo nivel» para pintar el primero.</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar copia</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Copy level to another set</source>
        <translation>Copiar el nivel a otra colección</translation>
    </message>
    <message>
        <source>Find a set, level or author</source>
        <translation>Buscar colección, nivel o autor</translation>
    </message>
    <message>
        <source>No set, level or author has that name. Try fewer letters.</source>
        <translation>No hay colecciones, niveles ni autores con ese nombre. Prueba con menos letras.</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::Names</name>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosivo</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>%1. Break them all to win</source>
        <translation>%1. Rómpelos todos para ganar</translation>
    </message>
    <message>
        <source>%1, for a higher score</source>
        <translation>%1, para sumar más puntos</translation>
    </message>
    <message>
        <source>%1. Best avoided</source>
        <translation>%1. Mejor evitarlo</translation>
    </message>
    <message>
        <source>%1, and drops a power-up</source>
        <translation>%1 y suelta un power-up</translation>
    </message>
    <message>
        <source>Blows up its neighbors</source>
        <translation>Destruye a sus vecinos</translation>
    </message>
    <message>
        <source>Cannot be broken</source>
        <translation>Es indestructible</translation>
    </message>
    <message>
        <source>Empties a cell, as the right button does</source>
        <translation>Vacía una casilla, como el botón derecho</translation>
    </message>
    <message>
        <source>Big racket</source>
        <translation>Raqueta grande</translation>
    </message>
    <message>
        <source>Multi ball</source>
        <translation>Multibola</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Bola lenta</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vida extra</translation>
    </message>
    <message>
        <source>Fast racket</source>
        <translation>Raqueta rápida</translation>
    </message>
    <message>
        <source>Slow racket</source>
        <translation>Raqueta lenta</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::PlayScene</name>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::PlayScreen</name>
    <message>
        <source>Move left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Levels and editor</source>
        <translation>Niveles y editor</translation>
    </message>
    <message>
        <source>Watch a demo</source>
        <translation>Ver una demo</translation>
    </message>
    <message>
        <source>Continue from level %1</source>
        <translation>Continuar en el nivel %1</translation>
    </message>
    <message>
        <source>Your game is saved. You can leave and continue later.</source>
        <translation>Tu partida está guardada. Puedes salir y continuar más tarde.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Puntaje final</translation>
    </message>
    <message>
        <source>You cleared “%1”.</source>
        <translation>Completaste «%1».</translation>
    </message>
    <message>
        <source>You reached level %1 of %2.</source>
        <translation>Llegaste al nivel %1 de %2.</translation>
    </message>
    <message>
        <source>Back to editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Back to levels</source>
        <translation>Volver a los niveles</translation>
    </message>
    <message>
        <source>Demo. Press Esc to leave</source>
        <translation>Demo. Pulsa Esc para salir</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Prepárate…</translation>
    </message>
    <message>
        <source>To serve: %1</source>
        <translation>Para sacar: %1</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>¿Empezar otra partida?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keep the ball up and break every blue brick. The racket also follows the mouse, and its ends send the ball wide. Each power-up that you catch is worth %1 points.</source>
        <translation>Que no caiga la bola: rompe todos los bloques azules. La raqueta también sigue al ratón, y sus extremos desvían más la bola. Cada power-up que recoges vale %1 puntos.</translation>
    </message>
    <message>
        <source>It replaces your game on level %1 of “%2”. Your high score stays.</source>
        <translation>Reemplaza tu partida en el nivel %1 de «%2». Tu récord se conserva.</translation>
    </message>
</context>
</TS>
