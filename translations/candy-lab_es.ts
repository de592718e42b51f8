<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Lab</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Minimum score: %1 → %2.</source>
        <translation>Puntaje mínimo: %1 → %2.</translation>
    </message>
    <message>
        <source>Moves: %1 → %2.</source>
        <translation>Movimientos: %1 → %2.</translation>
    </message>
    <message>
        <source>The bot now wins %1.</source>
        <translation>Ahora el bot gana el %1.</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot al azar</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>Bot goloso</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot experto</translation>
    </message>
    <message>
        <source>Makes any legal swap.</source>
        <translation>Hace cualquier intercambio válido.</translation>
    </message>
    <message>
        <source>Makes the swap that does most, right now, for the objectives and the score.</source>
        <translation>Hace el intercambio que más aporta, en el momento, a los objetivos y al puntaje.</translation>
    </message>
    <message>
        <source>Foresees cascades and plans the next move too.</source>
        <translation>Prevé las cascadas y planea también el movimiento siguiente.</translation>
    </message>
    <message>
        <source>These are bots&apos; rates, not people&apos;s.</source>
        <translation>Son tasas de bots, no de personas.</translation>
    </message>
    <message>
        <source>Never won</source>
        <translation>Sin victorias</translation>
    </message>
    <message>
        <source>Brutal</source>
        <translation>Durísimo</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Exigente</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibrado</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Un paseo</translation>
    </message>
    <message>
        <source>Reach a score of %1</source>
        <translation>Llegar a un puntaje de %1</translation>
    </message>
    <message>
        <source>“%1” was never met: the best game got to %2. Ask for less, or add moves.</source>
        <translation>«%1» nunca se cumplió: la mejor partida llegó a %2. Pide menos o agrega movimientos.</translation>
    </message>
    <message>
        <source>The best game scored %1. Lower the minimum score, or add moves.</source>
        <translation>El mejor puntaje fue %1. Baja el puntaje mínimo o agrega movimientos.</translation>
    </message>
    <message>
        <source>Each goal was met, but never all in one game. The rarest is “%1”.</source>
        <translation>Cada requisito se cumplió, pero nunca todos en una partida. El más raro es «%1».</translation>
    </message>
    <message>
        <source>Nothing to change: the bot already wins %1.</source>
        <translation>Nada que cambiar: el bot ya gana el %1.</translation>
    </message>
    <message>
        <source>No setting reaches %1. “%2” is in the way: even with %3 moves, it is met in %4 of games.</source>
        <translation>Ningún ajuste llega al %1. Lo impide «%2»: aun con %3 movimientos, se cumple en el %4 de las partidas.</translation>
    </message>
    <message>
        <source>No minimum score gives %1. Try another target, or smaller bonuses.</source>
        <translation>Ningún puntaje mínimo da el %1. Prueba otra tasa o menos puntos extra.</translation>
    </message>
    <message>
        <source>Tuning stopped before it was done, so nothing changed.</source>
        <translation>El ajuste se detuvo antes de terminar, así que nada cambió.</translation>
    </message>
    <message>
        <source>Tune sets the minimum score, and the moves if need be, to reach the target.</source>
        <translation>Ajustar cambia el puntaje mínimo, y los movimientos si hace falta, para llegar a la tasa buscada.</translation>
    </message>
    <message>
        <source>Main obstacle</source>
        <translation>Mayor obstáculo</translation>
    </message>
</context>
<context>
    <name>recreo::candy::CampaignChart</name>
    <message>
        <source>Win rate along the path</source>
        <translation>Tasa de victorias a lo largo del caminito</translation>
    </message>
    <message>
        <source>%1. %2: %3, a spike</source>
        <translation>%1. %2: %3, un pico</translation>
    </message>
    <message>
        <source>Put levels on the path to see its win rates here.</source>
        <translation>Pon niveles en el caminito para ver aquí sus tasas de victorias.</translation>
    </message>
    <message>
        <source>%1 along the path</source>
        <translation>%1 en el caminito</translation>
    </message>
    <message>
        <source>spike</source>
        <translation>pico</translation>
    </message>
</context>
<context>
    <name>recreo::candy::GoalRates</name>
    <message>
        <source>Hardest objective</source>
        <translation>Objetivo más difícil</translation>
    </message>
    <message>
        <source>Met in %1 of the bot&apos;s games.</source>
        <translation>Se cumple en el %1 de las partidas del bot.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::HistogramView</name>
    <message>
        <source>Final scores</source>
        <translation>Puntajes finales</translation>
    </message>
    <message>
        <source>min. %1</source>
        <translation>mín. %1</translation>
    </message>
    <message>
        <source>Final scores: %1 on average, %2 at best. Stars at %3, %4 and %5.</source>
        <translation>Puntajes finales: %1 de media y %2 el mejor. Estrellas en %3, %4 y %5.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::MeterPanel</name>
    <message>
        <source>Difficulty meter</source>
        <translation>Medidor de dificultad</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Watch the bot play this level</source>
        <translation>Ver al bot jugar este nivel</translation>
    </message>
    <message>
        <source>Target win rate</source>
        <translation>Tasa buscada</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Complete the level, and a bot will show how hard it is.</source>
        <translation>Completa el nivel y un bot te mostrará su dificultad.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::RateSummary</name>
    <message>
        <source>Win rate: %1</source>
        <translation>Tasa de victorias: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No win so far. %1</source>
        <translation>Aún no hay victorias. %1</translation>
    </message>
    <message>
        <source>No bot won this level. %1</source>
        <translation>Ningún bot ganó este nivel. %1</translation>
    </message>
    <message>
        <source>This bot never won, but another did (%1: %2). %3</source>
        <translation>Este bot nunca ganó, pero otro sí (%1: %2). %3</translation>
    </message>
    <message>
        <source>Wins %1 (95% interval)</source>
        <translation>Gana %1 (intervalo del 95&#xa0;%)</translation>
    </message>
</context>
</TS>
