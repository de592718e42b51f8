<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>recreo::turret::Briefing</name>
    <message>
        <source>New enemy: %1</source>
        <translation>Nuevo enemigo: %1</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Armadura %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hit(s)</source>
        <translation>
            <numerusform>%1: %n impacto</numerusform>
            <numerusform>%1: %n impactos</numerusform>
        </translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>In the arena</source>
        <translation>En el área de juego</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Eliminados</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Golpes críticos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta partida</translation>
    </message>
</context>
<context>
    <name>recreo::turret::Counters</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntaje</translation>
    </message>
    <message>
        <source>Session best</source>
        <translation>Récord de sesión</translation>
    </message>
</context>
<context>
    <name>recreo::turret::TurretGame</name>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>Hold the center. Choose the right weapon.</source>
        <translation>Defiende el centro. Elige bien tu arma.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Récord: %1</translation>
    </message>
</context>
<context>
    <name>recreo::turret::TurretScreen</name>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Aim up</source>
        <translation>Apuntar arriba</translation>
    </message>
    <message>
        <source>Aim down</source>
        <translation>Apuntar abajo</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Apuntar a la izquierda</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Apuntar a la derecha</translation>
    </message>
    <message>
        <source>Previous weapon</source>
        <translation>Arma anterior</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Arma siguiente</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Torreta</translation>
    </message>
    <message>
        <source>All-time best</source>
        <translation>Récord histórico</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntar</translation>
    </message>
    <message>
        <source>Pointer, or %1</source>
        <translation>Puntero o %1</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Táctil</translation>
    </message>
    <message>
        <source>Hold to aim and fire</source>
        <translation>Mantén para disparar</translation>
    </message>
    <message>
        <source>The Pulse never runs out, but armor blunts it. The Cannon breaks armor. The Nova clears a crowd, then recharges. A few enemies hide health or ammo.</source>
        <translation>El Pulso no se agota, pero la armadura lo frena. El Cañón la rompe. La Nova barre una horda y debe recargarse. Algunos enemigos esconden vida o munición.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntaje</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Eliminados</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Golpes críticos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Session best</source>
        <translation>Récord de sesión</translation>
    </message>
    <message>
        <source>How long can you hold the center?</source>
        <translation>¿Cuánto tiempo puedes defender el centro?</translation>
    </message>
    <message>
        <source>High score: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Leaving ends this run. Its score still counts.</source>
        <translation>Si sales, la partida termina. Su puntaje cuenta igual.</translation>
    </message>
</context>
<context>
    <name>recreo::turret::WeaponButtons</name>
    <message>
        <source>Damage %1</source>
        <translation>Daño %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Sin munición</translation>
    </message>
</context>
<context>
    <name>recreo::turret::Wording</name>
    <message>
        <source>Pulse</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Weaver</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Baluarte</translation>
    </message>
    <message>
        <source>Titan</source>
        <translation>Titán</translation>
    </message>
    <message>
        <source>Health %1 · Armor %2 · Attack %3</source>
        <translation>Vida %1 · Armadura %2 · Ataque %3</translation>
    </message>
    <message>
        <source>+%1 health</source>
        <translation>+%1 de vida</translation>
    </message>
    <message>
        <source>%1: out of ammo</source>
        <translation>%1: sin munición</translation>
    </message>
    <message>
        <source>%1: recharging</source>
        <translation>%1: recargando</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
</TS>
