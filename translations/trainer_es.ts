<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Activity</name>
    <message>
        <source>Running</source>
        <translation>Ejecutando</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listos</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueados</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>No responde</translation>
    </message>
</context>
<context>
    <name>Element</name>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Electric</source>
        <translation>Eléctrico</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Lucha</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Volador</translation>
    </message>
    <message>
        <source>Psychic</source>
        <translation>Psíquico</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Bicho</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Siniestro</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>Fairy</source>
        <translation>Hada</translation>
    </message>
</context>
<context>
    <name>Pokedex</name>
    <message>
        <source>Cannot read %1. Check that it exists, and its permissions.</source>
        <translation>No se puede leer %1. Revisa que exista, y sus permisos.</translation>
    </message>
    <message>
        <source>Cannot write %1. Check its folder&apos;s permissions and the disk.</source>
        <translation>No se puede escribir %1. Revisa los permisos de su carpeta y el disco.</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check its folder&apos;s permissions.</source>
        <translation>No se puede borrar %1. Revisa los permisos de su carpeta.</translation>
    </message>
    <message>
        <source>%1 is a link, which a trainer does not follow. Make it a folder.</source>
        <translation>%1 es un enlace, y un entrenador no sigue enlaces. Cámbialo por una carpeta.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new or empty folder.</source>
        <translation>%1 no está vacía. Elige una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>This is not a Pokedex. Choose the folder that holds Mapas and Entrenadores.</source>
        <translation>Esto no es un Pokedex. Elige la carpeta que contiene Mapas y Entrenadores.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot; in Mapas.</source>
        <translation>No hay ningún mapa &quot;%1&quot; en Mapas.</translation>
    </message>
    <message>
        <source>There is no trainer &quot;%1&quot; in Entrenadores.</source>
        <translation>No hay ningún entrenador &quot;%1&quot; en Entrenadores.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Esta línea no es texto UTF-8. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>This folder has no file named metadata.</source>
        <translation>Esta carpeta no tiene un archivo llamado metadata.</translation>
    </message>
    <message>
        <source>A line %1=… is missing.</source>
        <translation>Falta una línea %1=….</translation>
    </message>
    <message>
        <source>%1 has another value on line %2. Keep one of them.</source>
        <translation>%1 tiene otro valor en la línea %2. Deja solo uno.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %3 to %4, not &quot;%2&quot;.</source>
        <translation>%1 acepta un número entero de %3 a %4, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>algoritmo takes RR or SRDF, not &quot;%1&quot;.</source>
        <translation>algoritmo acepta RR o SRDF, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 takes one character, not &quot;%2&quot;.</source>
        <translation>%1 acepta un solo carácter, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 takes a list such as [A,B], with at least one item and no gaps.</source>
        <translation>%1 acepta una lista como [A,B], con al menos un elemento y sin huecos.</translation>
    </message>
    <message>
        <source>Posicion takes two whole numbers such as 23;18, not &quot;%1&quot;.</source>
        <translation>Posicion acepta dos números enteros como 23;18, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A map can have at most %1 nests.</source>
        <translation>Un mapa puede tener como máximo %1 nidos.</translation>
    </message>
    <message>
        <source>The nest of %1 is at %2, outside the area, which runs from 0 to 99.</source>
        <translation>El nido de %1 está en %2, fuera del área de juego, que va de 0 a 99.</translation>
    </message>
    <message>
        <source>The nests of %1 and %2 are both at %3. Move one of them.</source>
        <translation>Los nidos de %1 y %2 están los dos en %3. Mueve uno.</translation>
    </message>
    <message>
        <source>The nests of %1 and %2 both have the identifier %3. Change one of them.</source>
        <translation>Los nidos de %1 y %2 tienen el mismo identificador, %3. Cambia uno.</translation>
    </message>
    <message>
        <source>The map %1 cannot be visited until its error is fixed.</source>
        <translation>El mapa %1 no se puede visitar hasta corregir su error.</translation>
    </message>
    <message>
        <source>The itinerary names %1, but a line obj[%1]=[…] is missing.</source>
        <translation>La hoja de viaje nombra a %1, pero falta una línea obj[%1]=[…].</translation>
    </message>
    <message>
        <source>No nest of %2 has the identifier %1.</source>
        <translation>Ningún nido de %2 tiene el identificador %1.</translation>
    </message>
    <message>
        <source>The nest %1 of %2 cannot be used until its error is fixed.</source>
        <translation>El nido %1 de %2 no se puede usar hasta corregir su error.</translation>
    </message>
    <message>
        <source>%1 comes twice in a row. Put another objective between them.</source>
        <translation>%1 aparece dos veces seguidas. Pon otro objetivo en el medio.</translation>
    </message>
    <message>
        <source>The objectives ask for %3 of %1, but %2 has %4.</source>
        <translation>Los objetivos piden %3 de %1, pero %2 tiene %4.</translation>
    </message>
    <message>
        <source>The nests of %1 (%2) and %3 (%4) are less than two positions apart on an axis.</source>
        <translation>Los nidos de %1 (%2) y %3 (%4) están a menos de dos posiciones en un eje.</translation>
    </message>
    <message>
        <source>This line is not of the form key=value, so it is ignored.</source>
        <translation>Esta línea no tiene la forma clave=valor, así que se ignora.</translation>
    </message>
    <message>
        <source>This file has no line Nivel=…, so it is not a creature.</source>
        <translation>Este archivo no tiene una línea Nivel=…, así que no es una criatura.</translation>
    </message>
    <message>
        <source>This folder has several metadata files. Only this one is read.</source>
        <translation>Esta carpeta tiene varios archivos de metadata. Solo se lee este.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type, so these creatures fight as normal.</source>
        <translation>&quot;%1&quot; no es un tipo conocido, así que estas criaturas pelean con el tipo Normal.</translation>
    </message>
    <message>
        <source>The nest of %1 has no creatures.</source>
        <translation>El nido de %1 no tiene criaturas.</translation>
    </message>
    <message>
        <source>There is no %1, so trainers have no medal to copy.</source>
        <translation>Falta %1, así que los entrenadores no tienen medalla para copiar.</translation>
    </message>
    <message>
        <source>This file is taken as the medal, though %1 was expected.</source>
        <translation>Este archivo se toma como la medalla, aunque se esperaba %1.</translation>
    </message>
    <message>
        <source>%1 also uses %2, so the two maps cannot be served at once.</source>
        <translation>%1 también usa %2, así que los dos mapas no pueden correr a la vez.</translation>
    </message>
    <message>
        <source>nombre is &quot;%1&quot;, but the trainer goes by its folder&apos;s name, %2.</source>
        <translation>nombre es &quot;%1&quot;, pero el entrenador lleva el nombre de su carpeta, %2.</translation>
    </message>
    <message>
        <source>%2 also has the symbol %1.</source>
        <translation>%2 también tiene el símbolo %1.</translation>
    </message>
    <message>
        <source>%1 is not in the itinerary, so these objectives are ignored.</source>
        <translation>%1 no está en la hoja de viaje, así que estos objetivos se ignoran.</translation>
    </message>
    <message>
        <source>There are no trainers. Give each one a folder in Entrenadores.</source>
        <translation>No hay entrenadores. Crea una carpeta para cada uno en Entrenadores.</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>A plain trip</source>
        <translation>Un viaje simple</translation>
    </message>
    <message>
        <source>RR against SRDF</source>
        <translation>RR contra SRDF</translation>
    </message>
    <message>
        <source>A deadlock</source>
        <translation>Un interbloqueo</translation>
    </message>
    <message>
        <source>Two trainers take turns on two maps, catch creatures and win medals.</source>
        <translation>Dos entrenadores se turnan en dos mapas, atrapan criaturas y ganan medallas.</translation>
    </message>
    <message>
        <source>Four trainers with near and far goals. Which scheduler makes them wait less?</source>
        <translation>Cuatro entrenadores con metas cercanas y lejanas. ¿Con qué planificador esperan menos?</translation>
    </message>
    <message>
        <source>Three trainers each hold what another needs. Only a battle can free them.</source>
        <translation>Tres entrenadores tienen cada uno lo que otro necesita. Solo una batalla los libera.</translation>
    </message>
    <message>
        <source>Trainers are processes, creatures are resources, and the map serves one trainer at a time.</source>
        <translation>Los entrenadores son procesos, las criaturas son recursos y el mapa atiende a un entrenador por vez.</translation>
    </message>
    <message>
        <source>RR shares out turns, and SRDF serves the nearest first. Switch between them and watch the ready queue.</source>
        <translation>RR reparte turnos y SRDF atiende primero al más cercano. Cambia de uno a otro y mira la cola de listos.</translation>
    </message>
    <message>
        <source>A red arrow goes from a blocked trainer to the one that it waits for. Watch them close a circle.</source>
        <translation>Una flecha roja va de cada entrenador bloqueado al que lo hace esperar. Mira cómo cierran un círculo.</translation>
    </message>
</context>
<context>
    <name>Trainer</name>
    <message>
        <source>Allocation</source>
        <translation>Asignación</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Disponibles</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Deadlock on %1 between %2. Battles are off, so they stay blocked.</source>
        <translation>Interbloqueo en %1 entre %2. No hay batallas, así que siguen bloqueados.</translation>
    </message>
    <message>
        <source>Deadlock on %1 between %2. The victim is %3.</source>
        <translation>Interbloqueo en %1 entre %2. La víctima es %3.</translation>
    </message>
    <message>
        <source>%1 waits for %2.</source>
        <translation>%1 espera a %2.</translation>
    </message>
    <message>
        <source>%1 holds %2 and waits for %3.</source>
        <translation>%1 tiene a %2 y espera a %3.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>−%1: %2 has no effect on %3</source>
        <translation>−%1: %2 no afecta a %3</translation>
    </message>
    <message>
        <source>+%1: %2 is strong against %3</source>
        <translation>+%1: %2 es fuerte contra %3</translation>
    </message>
    <message>
        <source>−%1: %2 is weak against %3</source>
        <translation>−%1: %2 es débil contra %3</translation>
    </message>
    <message>
        <source>+%1: %2 is neutral against %3</source>
        <translation>+%1: %2 es neutro contra %3</translation>
    </message>
    <message>
        <source>%1 beats %2.</source>
        <translation>%1 vence a %2.</translation>
    </message>
    <message>
        <source>%1 beats %2: a full tie goes to the first fighter.</source>
        <translation>%1 vence a %2: en un empate total gana el primero.</translation>
    </message>
    <message>
        <source>%1 beats %2: a tie goes to the higher level.</source>
        <translation>%1 vence a %2: en un empate gana el nivel más alto.</translation>
    </message>
    <message>
        <source>%1 fights with %2 and scores %3 (%4).</source>
        <translation>%1 pelea con %2 y suma %3 (%4).</translation>
    </message>
    <message>
        <source>%1 enters %2.</source>
        <translation>%1 entra en %2.</translation>
    </message>
    <message>
        <source>%1 gets the turn.</source>
        <translation>%1 recibe el turno.</translation>
    </message>
    <message>
        <source>%1 learns that %2 is at %3.</source>
        <translation>%1 averigua que %2 está en %3.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 avanza a %2.</translation>
    </message>
    <message>
        <source>%1 ends the turn and goes back to the ready queue.</source>
        <translation>%1 termina su turno y vuelve a la cola de listos.</translation>
    </message>
    <message>
        <source>%1 asks for %2 and blocks.</source>
        <translation>%1 pide a %2 y se bloquea.</translation>
    </message>
    <message>
        <source>%1 asks for %2 and blocks, since the nest is empty.</source>
        <translation>%1 pide a %2 y se bloquea, porque el nido está vacío.</translation>
    </message>
    <message>
        <source>%1 catches %2, of level %3.</source>
        <translation>%1 atrapa a %2, de nivel %3.</translation>
    </message>
    <message>
        <source>%1 has kept the map waiting, and leaves the ready queue.</source>
        <translation>%1 hizo esperar al mapa y sale de la cola de listos.</translation>
    </message>
    <message>
        <source>%1 speaks again and rejoins the ready queue.</source>
        <translation>%1 responde otra vez y vuelve a la cola de listos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %2 and frees %n creature(s).</source>
        <translation>
            <numerusform>%1 sale de %2 y libera %n criatura.</numerusform>
            <numerusform>%1 sale de %2 y libera %n criaturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leaves %2.</source>
        <translation>%1 sale de %2.</translation>
    </message>
    <message>
        <source>%1 now runs with %2.</source>
        <translation>%1 ahora funciona con %2.</translation>
    </message>
    <message>
        <source>%1 wins the medal of %2.</source>
        <translation>%1 gana la medalla de %2.</translation>
    </message>
    <message>
        <source>%1 dies as the victim of a deadlock on %2, and loses every creature.</source>
        <translation>%1 muere como víctima de un interbloqueo en %2 y pierde todas sus criaturas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 gains a life and has %n spare.</source>
        <translation>
            <numerusform>%1 gana una vida y le queda %n.</numerusform>
            <numerusform>%1 gana una vida y le quedan %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses a life and has %n spare.</source>
        <translation>
            <numerusform>%1 pierde una vida y le queda %n.</numerusform>
            <numerusform>%1 pierde una vida y le quedan %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no lives left.</source>
        <translation>A %1 no le quedan vidas.</translation>
    </message>
    <message>
        <source>%1 starts again with no medals or creatures: retry number %2.</source>
        <translation>%1 vuelve a empezar sin medallas ni criaturas: reintento número %2.</translation>
    </message>
    <message>
        <source>%1 has finished the itinerary and is a Master!</source>
        <translation>¡%1 completó su hoja de viaje y ya es Maestro!</translation>
    </message>
    <message>
        <source>%1 leaves the game.</source>
        <translation>%1 abandona el juego.</translation>
    </message>
    <message>
        <source>RR with quantum %1</source>
        <translation>RR de quantum %1</translation>
    </message>
    <message>
        <source>%1 ms a request</source>
        <translation>%1 ms por pedido</translation>
    </message>
    <message>
        <source>a deadlock check at each block</source>
        <translation>chequeo de interbloqueo en cada bloqueo</translation>
    </message>
    <message>
        <source>a deadlock check every %1</source>
        <translation>chequeo de interbloqueo cada %1</translation>
    </message>
    <message>
        <source>battles on</source>
        <translation>batallas activadas</translation>
    </message>
    <message>
        <source>battles off</source>
        <translation>batallas desactivadas</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Abandonó</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascado</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Inválido</translation>
    </message>
    <message>
        <source>the map has no such nest</source>
        <translation>el mapa no tiene ese nido</translation>
    </message>
    <message>
        <source>the trainer already knows where its nest is</source>
        <translation>el entrenador ya sabe dónde está su nido</translation>
    </message>
    <message>
        <source>the trainer has not asked where a nest is</source>
        <translation>el entrenador no preguntó dónde está un nido</translation>
    </message>
    <message>
        <source>a move must be one step toward the nest</source>
        <translation>un movimiento debe ser un paso hacia el nido</translation>
    </message>
    <message>
        <source>the trainer is not at the nest</source>
        <translation>el entrenador no está en el nido</translation>
    </message>
    <message>
        <source>the nest has no more creatures than the trainer already holds</source>
        <translation>el nido no tiene más criaturas que las que el entrenador ya atrapó</translation>
    </message>
    <message>
        <source>a request came before the last one was answered</source>
        <translation>llegó un pedido antes de responder el anterior</translation>
    </message>
    <message>
        <source>a message broke the protocol</source>
        <translation>un mensaje no respetó el protocolo</translation>
    </message>
    <message>
        <source>a message was longer than %1 bytes</source>
        <translation>un mensaje superó los %1 bytes</translation>
    </message>
    <message>
        <source>no greeting came in time</source>
        <translation>el saludo no llegó a tiempo</translation>
    </message>
    <message>
        <source>another map was expected at this address</source>
        <translation>se esperaba otro mapa en esta dirección</translation>
    </message>
    <message>
        <source>the two sides speak different versions of the protocol</source>
        <translation>las dos partes usan versiones distintas del protocolo</translation>
    </message>
    <message>
        <source>the map has too many watchers</source>
        <translation>el mapa tiene demasiados observadores</translation>
    </message>
    <message>
        <source>No map is running at %1 (%2). Start it with mapa, or check the address.</source>
        <translation>No hay ningún mapa corriendo en %1 (%2). Inícialo con mapa o revisa la dirección.</translation>
    </message>
    <message>
        <source>Nothing answered at %1 in %2.</source>
        <translation>Nadie respondió en %1 durante %2.</translation>
    </message>
    <message>
        <source>The map at %1 has stopped, or the connection to it was lost.</source>
        <translation>El mapa en %1 se detuvo o se perdió la conexión.</translation>
    </message>
    <message>
        <source>The program at %1 does not answer as a map does.</source>
        <translation>El programa en %1 no responde como un mapa.</translation>
    </message>
    <message>
        <source>The map at %1 ended the connection: %2.</source>
        <translation>El mapa en %1 cerró la conexión: %2.</translation>
    </message>
    <message>
        <source>The map at %1 gave the creature &quot;%2&quot;, which is not in this Pokedex&apos;s nest.</source>
        <translation>El mapa en %1 entregó la criatura &quot;%2&quot;, que no está en el nido de este Pokedex.</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::AddTrainerDialog</name>
    <message>
        <source>Add a trainer</source>
        <translation>Agregar un entrenador</translation>
    </message>
    <message>
        <source>It enters at once, and is not saved to the folder.</source>
        <translation>Entra de inmediato y no se guarda en la carpeta.</translation>
    </message>
    <message>
        <source>Visit %1</source>
        <translation>Visitar %1</translation>
    </message>
    <message>
        <source>The same as %1</source>
        <translation>La misma que %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Itinerary</source>
        <translation>Hoja de viaje</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Type the identifiers in the order of capture: %1.</source>
        <translation>Escribe los identificadores en el orden de captura: %1.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>A trainer of that name is playing. Type another.</source>
        <translation>Ya juega un entrenador con ese nombre. Escribe otro.</translation>
    </message>
    <message>
        <source>Type at least one identifier.</source>
        <translation>Escribe al menos un identificador.</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>Visitante %1</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::BoutCard</name>
    <message>
        <source>%1 is the victim, and frees every creature.</source>
        <translation>%1 es la víctima y libera todas sus criaturas.</translation>
    </message>
    <message>
        <source>%1 has to fight again.</source>
        <translation>%1 tiene que volver a pelear.</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::ComparisonPage</name>
    <message>
        <source>Times under each scheduler</source>
        <translation>Tiempos con cada planificador</translation>
    </message>
    <message>
        <source>Each scheduler runs the whole folder from the start, on every map, with no retries. What you change in this window does not count.</source>
        <translation>Cada planificador corre toda la carpeta desde el principio, en todos los mapas y sin reintentos. Lo que cambies en esta ventana no cuenta.</translation>
    </message>
    <message>
        <source>Running both schedulers…</source>
        <translation>Corriendo los dos planificadores…</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::ComparisonTable</name>
    <message>
        <source>%1 gives %2 and has %3.</source>
        <translation>%1 da %2 y tiene %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turno</numerusform>
            <numerusform>%Ln turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deadlock(s)</source>
        <translation>
            <numerusform>%Ln interbloqueo</numerusform>
            <numerusform>%Ln interbloqueos</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, a trip takes as long under both.</source>
        <translation>En promedio, un viaje dura lo mismo con los dos.</translation>
    </message>
    <message>
        <source>On average, a trip is %1 shorter under %2.</source>
        <translation>En promedio, un viaje dura %1 menos con %2.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueo</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::CycleView</name>
    <message>
        <source>waits for</source>
        <translation>espera a</translation>
    </message>
    <message>
        <source>is held by</source>
        <translation>lo tiene</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::DeadlockPage</name>
    <message>
        <source>Earlier deadlock</source>
        <translation>Interbloqueo anterior</translation>
    </message>
    <message>
        <source>Later deadlock</source>
        <translation>Interbloqueo siguiente</translation>
    </message>
    <message>
        <source>Explanation of the deadlock</source>
        <translation>Explicación del interbloqueo</translation>
    </message>
    <message>
        <source>%1 of %2: %3 at %4</source>
        <translation>%1 de %2: %3, a los %4</translation>
    </message>
    <message>
        <source>No deadlock so far</source>
        <translation>Aún no hay ninguno</translation>
    </message>
    <message>
        <source>A deadlock forms when trainers each wait for a creature that another of them holds.

When a map finds one, this page shows its cycle, its tables and its battle.</source>
        <translation>Hay un interbloqueo (deadlock) cuando cada entrenador de un grupo espera una criatura que tiene otro de ellos.

Cuando un mapa encuentra uno, esta página muestra su ciclo, sus tablas y su batalla.</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::DeadlockSheet</name>
    <message numerus="yes">
        <source>The deadlock has %n more trainer(s).</source>
        <translation>
            <numerusform>El interbloqueo tiene %n entrenador más.</numerusform>
            <numerusform>El interbloqueo tiene %n entrenadores más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starving behind them, but not on the cycle: %1.</source>
        <translation>En inanición, pero fuera del ciclo: %1.</translation>
    </message>
    <message>
        <source>Battles are off on this map, so they stay blocked until one of them leaves.</source>
        <translation>En este mapa no hay batallas, así que siguen bloqueados hasta que uno se vaya.</translation>
    </message>
    <message>
        <source>These are the last %1 of %2 fights.</source>
        <translation>Estas son las últimas %1 de %2 peleas.</translation>
    </message>
    <message>
        <source>They fight in order of arrival, each with its highest-level creature.</source>
        <translation>Pelean por orden de llegada, cada uno con su criatura de mayor nivel.</translation>
    </message>
    <message>
        <source>At most %1 trainers outside the cycle are listed.</source>
        <translation>Se muestran como máximo %1 entrenadores de fuera del ciclo.</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::EventLogView</name>
    <message>
        <source>Event log</source>
        <translation>Registro de eventos</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::MapCanvas</name>
    <message>
        <source>Nest of %1 (%2)
%3 of %4 left</source>
        <translation>Nido de %1 (%2)
Disponibles: %3 de %4</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::MapPage</name>
    <message>
        <source>Map to show</source>
        <translation>Mapa que se muestra</translation>
    </message>
    <message>
        <source>Scheduler: round robin, or shortest remaining distance first</source>
        <translation>Planificador: por turnos (RR), o primero la menor distancia restante (SRDF)</translation>
    </message>
    <message>
        <source>Quantum</source>
        <translation>Quantum</translation>
    </message>
    <message>
        <source>Requests in each turn of RR</source>
        <translation>Pedidos en cada turno de RR</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>Break each deadlock with a battle</source>
        <translation>Resolver cada interbloqueo con una batalla</translation>
    </message>
    <message>
        <source>Log every turn and step</source>
        <translation>Registrar cada turno y cada paso</translation>
    </message>
    <message>
        <source>Master!</source>
        <translation>¡Maestro!</translation>
    </message>
    <message>
        <source>A medal!</source>
        <translation>¡Una medalla!</translation>
    </message>
    <message>
        <source>+1 life</source>
        <translation>+1 vida</translation>
    </message>
    <message>
        <source>−1 life</source>
        <translation>−1 vida</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::Menus</name>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>You hand out the turns. In its turn, a trainer catches the next creature on its card, or blocks until one is free. It keeps them all until its card is full.</source>
        <translation>Tú repartes los turnos. En el suyo, un entrenador atrapa la siguiente criatura de su tarjeta, o se bloquea hasta que haya una libre. Las retiene todas hasta completar la tarjeta.</translation>
    </message>
    <message>
        <source>Trainers wait for each other in a circle</source>
        <translation>Varios se esperan entre sí, en círculo</translation>
    </message>
    <message>
        <source>−1 life</source>
        <translation>−1 vida</translation>
    </message>
    <message>
        <source>A trainer is passed over until its dots run out</source>
        <translation>Uno espera su turno hasta quedarse sin puntitos</translation>
    </message>
    <message>
        <source>Give the turn</source>
        <translation>Dar el turno</translation>
    </message>
    <message>
        <source>Click, or 1 to 6</source>
        <translation>Clic, o del 1 al 6</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>The map gives its trainers turns, as a system does with processes. Watch its queues, change its scheduler, and add or remove trainers to see what happens.</source>
        <translation>El mapa da turnos a sus entrenadores, como un sistema a sus procesos. Mira sus colas, cambia su planificador y agrega o quita entrenadores para ver qué pasa.</translation>
    </message>
    <message>
        <source>Run or stop the clock</source>
        <translation>Poner en marcha o detener el reloj</translation>
    </message>
    <message>
        <source>Enter, F5</source>
        <translation>Intro, F5</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Run to the next deadlock</source>
        <translation>Ir al próximo interbloqueo</translation>
    </message>
    <message>
        <source>Follow a trainer</source>
        <translation>Seguir a un entrenador</translation>
    </message>
    <message>
        <source>Select its card</source>
        <translation>Elige su tarjeta</translation>
    </message>
    <message>
        <source>Pause menu</source>
        <translation>Menú de pausa</translation>
    </message>
    <message>
        <source>%1 loses the battle, and you lose a life.</source>
        <translation>%1 pierde la batalla, y tú pierdes una vida.</translation>
    </message>
    <message>
        <source>Deadlock!</source>
        <translation>¡Interbloqueo!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Flawless!</source>
        <translation>¡Impecable!</translation>
    </message>
    <message>
        <source>Wave over</source>
        <translation>Fin de la oleada</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntaje</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Siguiente oleada</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonificación</translation>
    </message>
    <message>
        <source>You win back a hint.</source>
        <translation>Recuperas una pista.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>A new high score!</source>
        <translation>¡Es tu nuevo récord!</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::ProblemList</name>
    <message>
        <source>Error in %1</source>
        <translation>Error en %1</translation>
    </message>
    <message>
        <source>Warning in %1</source>
        <translation>Advertencia en %1</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::ProblemsPage</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>This folder has no problems.</source>
        <translation>Esta carpeta no tiene problemas.</translation>
    </message>
    <message>
        <source>%1 and %2. An error stops only the trainers that it affects.</source>
        <translation>%1 y %2. Un error detiene solo a los entrenadores que afecta.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n advertencia</numerusform>
            <numerusform>%n advertencias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recreo::trainer::QueueStrip</name>
    <message>
        <source>in order of arrival</source>
        <translation>por orden de llegada</translation>
    </message>
    <message>
        <source>nearest first</source>
        <translation>el más cercano primero</translation>
    </message>
    <message>
        <source>check in %1 s</source>
        <translation>chequeo en %1 s</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::ReadingDialog</name>
    <message>
        <source>Reading the Pokedex…</source>
        <translation>Leyendo el Pokedex…</translation>
    </message>
    <message>
        <source>That folder cannot be opened</source>
        <translation>No se puede abrir esa carpeta</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::RushScreen</name>
    <message>
        <source>If you leave, you continue later from the start of this wave.</source>
        <translation>Si sales, continuarás desde el comienzo de esta oleada.</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::RushView</name>
    <message>
        <source>Pause (Esc)</source>
        <translation>Pausar (Esc)</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Oleada %1</translation>
    </message>
    <message>
        <source>Lives: %1</source>
        <translation>Vidas: %1</translation>
    </message>
    <message>
        <source>Hint ×%1 (H)</source>
        <translation>Pista ×%1 (H)</translation>
    </message>
    <message>
        <source>Give the turn to %1.</source>
        <translation>Dale el turno a %1.</translation>
    </message>
    <message>
        <source>No order of turns can save everyone now.</source>
        <translation>Ya no hay orden de turnos que salve a todos.</translation>
    </message>
    <message>
        <source>%1 waited too long and gave up. You lose a life.</source>
        <translation>%1 esperó demasiado y se rindió. Pierdes una vida.</translation>
    </message>
    <message>
        <source>%1 needs this turn, or gives up.</source>
        <translation>%1 necesita este turno, o se rinde.</translation>
    </message>
    <message>
        <source>Both want the same creatures. If each takes one, neither can finish.</source>
        <translation>Los dos quieren las mismas criaturas. Si cada uno toma una, ninguno podrá terminar.</translation>
    </message>
    <message>
        <source>Who gets the turn? Click a card, or press its number.</source>
        <translation>¿A quién le toca? Haz clic en una tarjeta o pulsa su número.</translation>
    </message>
    <message>
        <source>Master! +%1</source>
        <translation>¡Maestro! +%1</translation>
    </message>
    <message>
        <source>Deadlock!</source>
        <translation>¡Interbloqueo!</translation>
    </message>
    <message>
        <source>Gives up!</source>
        <translation>¡Se rinde!</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::SessionView</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Deadlocks</source>
        <translation>Interbloqueos</translation>
    </message>
    <message>
        <source>Deadlocks (%1)</source>
        <translation>Interbloqueos (%1)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::SimulationView</name>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>One step (F10)</source>
        <translation>Un paso (F10)</translation>
    </message>
    <message>
        <source>Next deadlock</source>
        <translation>Al interbloqueo</translation>
    </message>
    <message>
        <source>Run at full speed to the next deadlock (F8)</source>
        <translation>Correr a toda velocidad hasta el próximo interbloqueo (F8)</translation>
    </message>
    <message>
        <source>Play or pause (F5)</source>
        <translation>Ejecutar o pausar (F5)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Pause at each one</source>
        <translation>Pausar en cada uno</translation>
    </message>
    <message>
        <source>RR vs SRDF</source>
        <translation>RR vs. SRDF</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>%1 has no lives left</source>
        <translation>A %1 no le quedan vidas</translation>
    </message>
    <message>
        <source>Retries so far: %1. Start the itinerary again? All medals and creatures are lost.</source>
        <translation>Reintentos hasta ahora: %1. ¿Quieres reiniciar la hoja de viaje? Se pierden todas las medallas y criaturas.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonar el juego</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>No trainer of this folder can run. See its problems, or add a trainer.</source>
        <translation>Ningún entrenador de esta carpeta puede correr. Mira sus problemas o agrega un entrenador.</translation>
    </message>
    <message numerus="yes">
        <source>%n trainer(s) can never go on. Turn battles on, or remove one.</source>
        <translation>
            <numerusform>%n entrenador no podrá seguir nunca. Activa las batallas o quita a uno.</numerusform>
            <numerusform>%n entrenadores no podrán seguir nunca. Activa las batallas o quita a uno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run is over, with %n Master(s).</source>
        <translation>
            <numerusform>La simulación terminó, con %n Maestro.</numerusform>
            <numerusform>La simulación terminó, con %n Maestros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running to the next deadlock. Esc stops.</source>
        <translation>Corriendo hasta el próximo interbloqueo. Esc detiene.</translation>
    </message>
    <message numerus="yes">
        <source>Errors keep %n trainer(s) out. The others can run.</source>
        <translation>
            <numerusform>Los errores dejan fuera a %n entrenador. Los demás pueden correr.</numerusform>
            <numerusform>Los errores dejan fuera a %n entrenadores. Los demás pueden correr.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a simulation: nothing is written to the folder.</source>
        <translation>Esto es una simulación: no se escribe nada en la carpeta.</translation>
    </message>
    <message>
        <source>Pause menu (Esc)</source>
        <translation>Menú de pausa (Esc)</translation>
    </message>
    <message>
        <source>Give this answer for every trainer</source>
        <translation>Responder lo mismo para todos los entrenadores</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::StartView</name>
    <message>
        <source>Trainer</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Open a Pokedex…</source>
        <translation>Abrir un Pokedex…</translation>
    </message>
    <message>
        <source>Check and simulate a folder of your own. It is only read.</source>
        <translation>Revisa y simula una carpeta tuya. Solo se lee.</translation>
    </message>
    <message>
        <source>Save the sample…</source>
        <translation>Guardar el ejemplo…</translation>
    </message>
    <message>
        <source>Get a folder to edit, and to run with the programs mapa and entrenador.</source>
        <translation>Una carpeta para editar y correr con los programas mapa y entrenador.</translation>
    </message>
    <message>
        <source>Watch a running map…</source>
        <translation>Observar un mapa…</translation>
    </message>
    <message>
        <source>See a real mapa process and its trainers, live.</source>
        <translation>Mira en vivo un proceso mapa real y sus entrenadores.</translation>
    </message>
    <message>
        <source>Open a Pokedex</source>
        <translation>Abrir un Pokedex</translation>
    </message>
    <message>
        <source>Choose where to save the sample</source>
        <translation>Elige dónde guardar el ejemplo</translation>
    </message>
    <message>
        <source>The sample is saved</source>
        <translation>Se guardó el ejemplo</translation>
    </message>
    <message>
        <source>It is in %1.

To see a real deadlock, run this in that folder:

%2</source>
        <translation>Está en %1.

Para ver un interbloqueo real, ejecuta esto en esa carpeta:

%2</translation>
    </message>
    <message>
        <source>The sample was not saved</source>
        <translation>No se guardó el ejemplo</translation>
    </message>
    <message>
        <source>Your best: %L1</source>
        <translation>Tu récord: %L1</translation>
    </message>
    <message>
        <source>Continue at wave %1</source>
        <translation>Continuar en la oleada %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>Hora pico</translation>
    </message>
    <message>
        <source>Trainers compete for creatures, as processes do for resources, and you are the scheduler. Hand out the turns so that nobody deadlocks and nobody gives up.</source>
        <translation>Los entrenadores compiten por criaturas, como los procesos por recursos, y tú eres el planificador. Reparte los turnos sin que haya interbloqueos y sin que nadie se rinda.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TimelinePage</name>
    <message>
        <source>Deadlock</source>
        <translation>Interbloqueo</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Muerte</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Medalla</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>When each trainer ran, waited and was blocked</source>
        <translation>Cuándo ejecutó, esperó y estuvo bloqueado cada entrenador</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TrainerGame</name>
    <message>
        <source>Trainer</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Hand out the turns, and keep everyone out of deadlock.</source>
        <translation>Reparte los turnos y evita los interbloqueos.</translation>
    </message>
    <message>
        <source>Wave %1 in progress</source>
        <translation>Oleada %1 en curso</translation>
    </message>
    <message>
        <source>No game in progress</source>
        <translation>Sin partida en curso</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TrainerList</name>
    <message>
        <source>Master in %1</source>
        <translation>Maestro en %1</translation>
    </message>
    <message>
        <source>Out of lives</source>
        <translation>Sin vidas</translation>
    </message>
    <message>
        <source>Left the game</source>
        <translation>Abandonó el juego</translation>
    </message>
    <message>
        <source>Asking the way</source>
        <translation>Pregunta el camino</translation>
    </message>
    <message>
        <source>Walking to %1</source>
        <translation>Camina hacia %1</translation>
    </message>
    <message>
        <source>Ready on %1</source>
        <translation>En cola en %1</translation>
    </message>
    <message>
        <source>Blocked, wants %1</source>
        <translation>Bloqueo: pide a %1</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>No responde</translation>
    </message>
    <message>
        <source>Creatures: %1</source>
        <translation>Criaturas: %1</translation>
    </message>
    <message>
        <source>Medals: %1</source>
        <translation>Medallas: %1</translation>
    </message>
    <message>
        <source>Itinerary: %1</source>
        <translation>Hoja de viaje: %1</translation>
    </message>
    <message>
        <source>Spare lives: %1</source>
        <translation>Vidas restantes: %1</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>Bloqueado: %1</translation>
    </message>
    <message>
        <source>Deadlocks: %1</source>
        <translation>Interbloqueos: %1</translation>
    </message>
    <message>
        <source>Deaths: %1</source>
        <translation>Muertes: %1</translation>
    </message>
    <message>
        <source>No creatures</source>
        <translation>Sin criaturas</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TrainerPanel</name>
    <message numerus="yes">
        <source>%Ln trainer(s)</source>
        <translation>
            <numerusform>%Ln entrenador</numerusform>
            <numerusform>%Ln entrenadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>Entrenadores</translation>
    </message>
    <message>
        <source>Add a trainer</source>
        <translation>Agregar un entrenador</translation>
    </message>
    <message>
        <source>+1 life</source>
        <translation>+1 vida</translation>
    </message>
    <message>
        <source>Give the selected trainer a life, as SIGUSR1 does</source>
        <translation>Dar una vida al entrenador elegido, como hace SIGUSR1</translation>
    </message>
    <message>
        <source>−1 life</source>
        <translation>−1 vida</translation>
    </message>
    <message>
        <source>Take a life from the selected trainer, as SIGTERM does</source>
        <translation>Quitar una vida al entrenador elegido, como hace SIGTERM</translation>
    </message>
    <message>
        <source>Remove the selected trainer, as killing its process does</source>
        <translation>Quitar al entrenador elegido, como al matar su proceso</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TurnButton</name>
    <message>
        <source>Still wants: %1</source>
        <translation>Le falta: %1</translation>
    </message>
    <message>
        <source>Master!</source>
        <translation>¡Maestro!</translation>
    </message>
    <message>
        <source>Lost a battle</source>
        <translation>Perdió la batalla</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Se rindió</translation>
    </message>
    <message numerus="yes">
        <source>Needs one of the next %n turn(s)</source>
        <translation>
            <numerusform>Necesita este turno</numerusform>
            <numerusform>Necesita uno de los próximos %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>En bloqueo</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Caminando</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::WatchDialog</name>
    <message>
        <source>Watch a running map</source>
        <translation>Observar un mapa en ejecución</translation>
    </message>
    <message>
        <source>Type the address and port that mapa prints when it starts. A port alone means this computer.</source>
        <translation>Escribe la dirección y el puerto que mapa imprime al iniciar. Un puerto solo indica esta computadora.</translation>
    </message>
    <message>
        <source>Address and port</source>
        <translation>Dirección y puerto</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>End with a port from 1 to 65535, as in 127.0.0.1:5001.</source>
        <translation>Termina con un puerto de 1 a 65535, como en 127.0.0.1:5001.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::WatchView</name>
    <message>
        <source>Watching %1</source>
        <translation>Observando %1</translation>
    </message>
    <message>
        <source>Live from %1. Nothing here can change the map.</source>
        <translation>En vivo desde %1. Desde aquí no se puede cambiar el mapa.</translation>
    </message>
</context>
</TS>
