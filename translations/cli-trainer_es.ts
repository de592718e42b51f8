<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>PokedexCommand</name>
    <message>
        <source>%1 cannot listen on %2: %3. Check IP and Puerto in its metadata, or give another address with --host.</source>
        <translation>%1 no puede escuchar en %2: %3. Revisa IP y Puerto en su metadata, o indica otra dirección con --host.</translation>
    </message>
    <message>
        <source>Serves one map of a Pokedex to trainers. SIGUSR2 rereads its metadata.</source>
        <translation>Atiende a los entrenadores en un mapa de un Pokedex. SIGUSR2 vuelve a leer su metadata.</translation>
    </message>
    <message>
        <source>The map&apos;s folder in Mapas.</source>
        <translation>La carpeta del mapa en Mapas.</translation>
    </message>
    <message>
        <source>Use this address instead of the IP in the metadata.</source>
        <translation>Usa esta dirección en lugar de la IP de la metadata.</translation>
    </message>
    <message>
        <source>--host needs an address, such as 127.0.0.1.</source>
        <translation>--host necesita una dirección, como 127.0.0.1.</translation>
    </message>
    <message>
        <source>The Pokedex folder.</source>
        <translation>La carpeta del Pokedex.</translation>
    </message>
    <message>
        <source>Takes one trainer of a Pokedex through its itinerary. SIGUSR1 gives it a life, and SIGTERM takes one.</source>
        <translation>Lleva a un entrenador de un Pokedex por su hoja de viaje. SIGUSR1 le da una vida y SIGTERM le quita una.</translation>
    </message>
    <message>
        <source>The trainer&apos;s folder in Entrenadores.</source>
        <translation>La carpeta del entrenador en Entrenadores.</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::MapLog</name>
    <message>
        <source>%1 is listening on %2, with %3.</source>
        <translation>%1 escucha en %2, con %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1  %2 at %3: %n creature(s)</source>
        <translation>
            <numerusform>%1  %2 en %3: %n criatura</numerusform>
            <numerusform>%1  %2 en %3: %n criaturas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready: [%1]  Blocked: [%2]</source>
        <translation>Listos: [%1]  Bloqueados: [%2]</translation>
    </message>
    <message>
        <source>%1 is turned away: %2.</source>
        <translation>Se rechaza a %1: %2.</translation>
    </message>
    <message>
        <source>The metadata was read again. It applies from the next turn.</source>
        <translation>Se volvió a leer la metadata. Rige desde el próximo turno.</translation>
    </message>
    <message>
        <source>The metadata has an error, so the old values stay.</source>
        <translation>La metadata tiene un error, así que siguen los valores anteriores.</translation>
    </message>
    <message>
        <source>%1 is closing.</source>
        <translation>%1 se cierra.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::PokedexCommands</name>
    <message>
        <source>Reports the errors and warnings of a Pokedex folder.</source>
        <translation>Informa los errores y las advertencias de una carpeta Pokedex.</translation>
    </message>
    <message>
        <source>Count nests that are too close together as errors.</source>
        <translation>Cuenta como errores los nidos demasiado cercanos.</translation>
    </message>
    <message>
        <source>Simulates all the trainers of a Pokedex, and writes nothing to it.</source>
        <translation>Simula todos los entrenadores de un Pokedex, sin escribir en él.</translation>
    </message>
    <message>
        <source>How many times a trainer with no lives starts again.</source>
        <translation>Cuántas veces vuelve a empezar un entrenador sin vidas.</translation>
    </message>
    <message>
        <source>Use this scheduler on every map.</source>
        <translation>Usa este planificador en todos los mapas.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>Saves the sample Pokedex, for mapa and entrenador.</source>
        <translation>Guarda el Pokedex de ejemplo, para mapa y entrenador.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>--scheduler takes RR or SRDF, not &quot;%1&quot;.</source>
        <translation>--scheduler acepta RR o SRDF, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <source>The sample Pokedex is in %1.</source>
        <translation>El Pokedex de ejemplo está en %1.</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::PokedexReport</name>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: error: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: advertencia: %2</translation>
    </message>
    <message>
        <source>%1 and %2: %3, %4.</source>
        <translation>%1 y %2: %3, %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n mapa</numerusform>
            <numerusform>%n mapas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trainer(s)</source>
        <translation>
            <numerusform>%n entrenador</numerusform>
            <numerusform>%n entrenadores</numerusform>
        </translation>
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
    <message>
        <source>At %1, deadlock on %2 between %3, with no battle.</source>
        <translation>A los %1, interbloqueo en %2 entre %3, sin batalla.</translation>
    </message>
    <message>
        <source>At %1, deadlock on %2 between %3. The victim is %4.</source>
        <translation>A los %1, interbloqueo en %2 entre %3. La víctima es %4.</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Deadlocks</source>
        <translation>Interbloqueos</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
</context>
<context>
    <name>recreo::trainer::TrainerLog</name>
    <message>
        <source>Objectives: %1. Spare lives: %2.</source>
        <translation>Objetivos: %1. Vidas restantes: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in a deadlock of %n trainer(s).</source>
        <translation>
            <numerusform>%1 está en un interbloqueo de %n entrenador.</numerusform>
            <numerusform>%1 está en un interbloqueo de %n entrenadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The victim is %1.</source>
        <translation>La víctima es %1.</translation>
    </message>
    <message>
        <source>Total time: %1</source>
        <translation>Tiempo total: %1</translation>
    </message>
    <message>
        <source>Time blocked at nests: %1</source>
        <translation>Tiempo bloqueado en los nidos: %1</translation>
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
        <source>Retries so far: %1. Start again, losing all medals and creatures? [y/n]</source>
        <translation>Reintentos hasta ahora: %1. ¿Quieres reiniciar y perder todas las medallas y criaturas? [s/n]</translation>
    </message>
    <message>
        <source>%1 cannot go on with the map %2. %3</source>
        <translation>%1 no puede seguir en el mapa %2. %3</translation>
    </message>
    <message>
        <source>%1 was interrupted and leaves the game.</source>
        <translation>Se interrumpió a %1, que abandona el juego.</translation>
    </message>
</context>
</TS>
