<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Lab</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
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
        <translation>Cada meta se cumplió, pero nunca todas en una partida. La más rara es «%1».</translation>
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
</context>
</TS>
