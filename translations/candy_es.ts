<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>recreo::candy::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
</context>
<context>
    <name>recreo::candy::Briefing</name>
    <message>
        <source>About this level</source>
        <translation>Datos del nivel</translation>
    </message>
    <message>
        <source>You have passed every level on the path.</source>
        <translation>Superaste todos los niveles del caminito.</translation>
    </message>
    <message>
        <source>Finish this round, or first replay a level for a better total.</source>
        <translation>Termina esta vuelta, o repite antes algún nivel para mejorar tu total.</translation>
    </message>
    <message>
        <source>There are no levels on the path.</source>
        <translation>No hay niveles en el caminito.</translation>
    </message>
    <message>
        <source>Open the level editor to add one, import some or restore the original ones.</source>
        <translation>Abre el editor de niveles para agregar uno, importar otros o restaurar los originales.</translation>
    </message>
    <message>
        <source>Total score: %1</source>
        <translation>Puntaje total: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Off the path</source>
        <translation>Fuera del caminito</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nivel</translation>
    </message>
    <message numerus="yes">
        <source>You left it at %1 points, with %n move(s) to go.</source>
        <translation>
            <numerusform>Lo dejaste con %1 puntos y %n movimiento por hacer.</numerusform>
            <numerusform>Lo dejaste con %1 puntos y %n movimientos por hacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass the levels before it to unlock this one.</source>
        <translation>Supera los niveles anteriores para desbloquear este.</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>Terminar la vuelta</translation>
    </message>
    <message>
        <source>Edit levels</source>
        <translation>Editar niveles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play next level</source>
        <translation>Jugar el próximo nivel</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Your best yet in this level!</source>
        <translation>¡Tu nuevo récord en este nivel!</translation>
    </message>
</context>
<context>
    <name>recreo::candy::CandyGame</name>
    <message>
        <source>Candy</source>
        <translation>Candy</translation>
    </message>
    <message>
        <source>No level passed yet</source>
        <translation>Ningún nivel superado aún</translation>
    </message>
    <message numerus="yes">
        <source>Level %1 of %2 · %n star(s)</source>
        <translation>
            <numerusform>Nivel %1 de %2 · %n estrella</numerusform>
            <numerusform>Nivel %1 de %2 · %n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Line up candies, set off cascades and follow the path.</source>
        <translation>Alinea caramelos, desata cascadas y recorre el caminito.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::CongratulationsView</name>
    <message>
        <source>Congratulations!</source>
        <translation>¡Felicitaciones!</translation>
    </message>
    <message>
        <source>You passed the whole path, with %1 of its %2 stars. Your stars and records stay with you.</source>
        <translation>Completaste todo el caminito, con %1 de sus %2 estrellas. Conservas tus estrellas y tus récords.</translation>
    </message>
    <message>
        <source>Total score: %1</source>
        <translation>Puntaje total: %1</translation>
    </message>
    <message>
        <source>Start a new round</source>
        <translation>Empezar otra vuelta</translation>
    </message>
    <message>
        <source>%1 passed with %2 points</source>
        <translation>%1 superado con %2 puntos</translation>
    </message>
</context>
<context>
    <name>recreo::candy::LevelTerms</name>
    <message>
        <source>Minimum score</source>
        <translation>Puntaje mínimo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>recreo::candy::MapView</name>
    <message>
        <source>Other levels</source>
        <translation>Otros niveles</translation>
    </message>
    <message>
        <source>Edit levels</source>
        <translation>Editar niveles</translation>
    </message>
    <message>
        <source>Candy, round %1</source>
        <translation>Candy, vuelta %1</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Candy</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Continuar %1</translation>
    </message>
</context>
<context>
    <name>recreo::candy::MessagesPanel</name>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message numerus="yes">
        <source>Reach %1 points in %n move(s).</source>
        <translation>
            <numerusform>Alcanza %1 puntos en %n movimiento.</numerusform>
            <numerusform>Alcanza %1 puntos en %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Objective completed: %1</source>
        <translation>Objetivo cumplido: %1</translation>
    </message>
    <message>
        <source>Big explosion of %1 candies! +%2</source>
        <translation>¡Gran explosión de %1 caramelos! +%2</translation>
    </message>
    <message>
        <source>A cascade of %1 waves!</source>
        <translation>¡Cascada de %1 oleadas!</translation>
    </message>
    <message>
        <source>No swaps were left, so the board was shuffled for free.</source>
        <translation>No quedaban intercambios, así que el tablero se mezcló sin costo.</translation>
    </message>
    <message>
        <source>You have passed! Finish now, or play on for a better score.</source>
        <translation>¡Ya lo superaste! Termina ahora, o sigue jugando para mejorar tu puntaje.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::OtherLevels</name>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Levels off the path</source>
        <translation>Niveles fuera del caminito</translation>
    </message>
    <message>
        <source>Levels that are taken off the path in the editor appear here.</source>
        <translation>Aquí aparecen los niveles que se sacan del caminito en el editor.</translation>
    </message>
    <message>
        <source>No level has that in its name.</source>
        <translation>Ningún nivel tiene eso en su nombre.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::PathMap</name>
    <message>
        <source>Map of levels</source>
        <translation>Mapa de niveles</translation>
    </message>
</context>
<context>
    <name>recreo::candy::PlayMenus</name>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Swap two neighbors to line up three or more of a kind. Reach the minimum score and every objective before your moves run out. Longer lines and cascades score far more.</source>
        <translation>Intercambia dos caramelos vecinos para alinear tres o más iguales. Alcanza el puntaje mínimo y cumple todos los objetivos antes de quedarte sin movimientos. Las líneas largas y las cascadas dan muchos más puntos.</translation>
    </message>
    <message>
        <source>Swap with the mouse</source>
        <translation>Con el ratón</translation>
    </message>
    <message>
        <source>Drag one, or click both</source>
        <translation>Arrastra uno, o haz clic en ambos</translation>
    </message>
    <message>
        <source>Swap with the keys</source>
        <translation>Con el teclado</translation>
    </message>
    <message>
        <source>Space, then an arrow</source>
        <translation>Espacio y luego una flecha</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Finish, once you have passed</source>
        <translation>Terminar un nivel ya superado</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
</context>
<context>
    <name>recreo::candy::PlayScreen</name>
    <message>
        <source>Your game is saved. You can leave and continue later.</source>
        <translation>Tu partida está guardada. Puedes salir y continuar más tarde.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::PlayView</name>
    <message>
        <source>Finish level (F)</source>
        <translation>Terminar nivel (F)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Pista (H)</translation>
    </message>
    <message>
        <source>Pause (Esc)</source>
        <translation>Pausa (Esc)</translation>
    </message>
    <message>
        <source>Objective completed!</source>
        <translation>¡Objetivo cumplido!</translation>
    </message>
    <message>
        <source>Cascade ×%1</source>
        <translation>Cascada ×%1</translation>
    </message>
    <message>
        <source>Swap the two marked candies to line up three of a kind. Drag one, click both, or use the arrows and Space.</source>
        <translation>Intercambia los dos caramelos marcados para alinear tres iguales. Arrastra uno, haz clic en ambos o usa las flechas y Espacio.</translation>
    </message>
    <message>
        <source>Well done! Lines of four or more score far more, and so do cascades.</source>
        <translation>¡Muy bien! Las líneas de cuatro o más dan muchos más puntos, y las cascadas también.</translation>
    </message>
    <message>
        <source>Each swap costs a move. Fill the bar up to its first star before they run out.</source>
        <translation>Cada intercambio cuesta un movimiento. Llena la barra hasta su primera estrella antes de que se acaben.</translation>
    </message>
    <message>
        <source>You must also complete every objective. Each one pays a bonus.</source>
        <translation>También debes cumplir todos los objetivos. Cada uno da puntos extra.</translation>
    </message>
    <message>
        <source>Take your time: there is no clock. If you are stuck, press H for a hint.</source>
        <translation>Tómate tu tiempo: no hay reloj. Si te trabas, pulsa H para ver una pista.</translation>
    </message>
    <message>
        <source>This is a test. Nothing is recorded.</source>
        <translation>Esto es una prueba. No se guarda nada.</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Sin movimientos</translation>
    </message>
    <message>
        <source>%1 is playing. Nothing is recorded.</source>
        <translation>Está jugando: %1. No se guarda nada.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::ScoreBar</name>
    <message>
        <source>Stars at %1, %2 and %3 points</source>
        <translation>Estrellas a los %1, %2 y %3 puntos</translation>
    </message>
</context>
<context>
    <name>recreo::candy::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::candy::StatusPanel</name>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntaje</translation>
    </message>
    <message>
        <source>Minimum score: %1</source>
        <translation>Puntaje mínimo: %1</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
</context>
<context>
    <name>recreo::candy::Verdict</name>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Level passed!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>Level not passed</source>
        <translation>Nivel no superado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) short of the minimum of %1.</source>
        <translation>
            <numerusform>Faltó %Ln punto para el mínimo de %1.</numerusform>
            <numerusform>Faltaron %Ln puntos para el mínimo de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objective(s) not met:</source>
        <translation>
            <numerusform>%n objetivo sin cumplir:</numerusform>
            <numerusform>%n objetivos sin cumplir:</numerusform>
        </translation>
    </message>
</context>
</TS>
