<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>recreo::candy::LabCommands</name>
    <message>
        <source>A level file.</source>
        <translation>Un archivo de niveles.</translation>
    </message>
    <message>
        <source>A level file. By default, the stored levels.</source>
        <translation>Un archivo de niveles. Si falta, los niveles guardados.</translation>
    </message>
    <message>
        <source>Which bot plays. By default, greedy.</source>
        <translation>Qué bot juega. Si falta, greedy.</translation>
    </message>
    <message>
        <source>Games on each level. By default 10,000, or down to 2,500 where games are slow.</source>
        <translation>Partidas por nivel. Si falta, 10.000, o hasta un mínimo de 2500 si son lentas.</translation>
    </message>
    <message>
        <source>Games on each level. By default, 1.</source>
        <translation>Partidas por nivel. Si falta, 1.</translation>
    </message>
    <message>
        <source>The same seed gives the same games. By default, 1.</source>
        <translation>La misma semilla da las mismas partidas. Si falta, 1.</translation>
    </message>
    <message>
        <source>Games to play at once. By default, one for each core.</source>
        <translation>Partidas que se juegan a la vez. Si falta, una por núcleo.</translation>
    </message>
    <message>
        <source>Print an array with an object for each level.</source>
        <translation>Escribe una lista con un objeto por nivel.</translation>
    </message>
    <message>
        <source>The share of games to win, such as 0.4 or 40%. Required.</source>
        <translation>La proporción de partidas ganadas, como 0.4 o 40%. Obligatoria.</translation>
    </message>
    <message>
        <source>Measure how often a bot wins each level.</source>
        <translation>Mide cuánto gana un bot en cada nivel.</translation>
    </message>
    <message>
        <source>Print a level file adjusted to a bot&apos;s win rate.</source>
        <translation>Escribe un archivo de niveles ajustado a la tasa de victorias de un bot.</translation>
    </message>
    <message>
        <source>Print a bot&apos;s games move by move, as JSON Lines.</source>
        <translation>Escribe las partidas de un bot, movimiento a movimiento, en JSON Lines.</translation>
    </message>
    <message>
        <source>--bot takes random, greedy or expert, not &quot;%1&quot;.</source>
        <translation>--bot admite random, greedy o expert, no «%1».</translation>
    </message>
    <message>
        <source>Say which win rate you want, such as --win-rate 0.4.</source>
        <translation>Indica qué tasa de victorias quieres, por ejemplo --win-rate 0.4.</translation>
    </message>
    <message>
        <source>--win-rate takes a share from 0 to 1, such as 0.4 or 40%, not &quot;%1&quot;.</source>
        <translation>--win-rate admite una proporción de 0 a 1, como 0.4 o 40%, no «%1».</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Ajustando</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) could not be tuned, and stayed the same.</source>
        <translation>
            <numerusform>%Ln nivel no se pudo ajustar y quedó igual.</numerusform>
            <numerusform>%Ln niveles no se pudieron ajustar y quedaron igual.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>Registrando</translation>
    </message>
    <message>
        <source>Rate only names that hold this text.</source>
        <translation>Mide solo los nombres que contienen este texto.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::RatingPrinter</name>
    <message>
        <source>%1 (met in %2)</source>
        <translation>%1 (se cumple en el %2)</translation>
    </message>
    <message>
        <source>There are no levels to rate.</source>
        <translation>No hay niveles que medir.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Puntaje medio</translation>
    </message>
</context>
</TS>
