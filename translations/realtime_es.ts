<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>recreo::realtime::ActionScreen</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>the action</comment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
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
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
</context>
<context>
    <name>recreo::realtime::BindingsTable</name>
    <message>
        <source>Not set</source>
        <translation>Sin asignar</translation>
    </message>
</context>
<context>
    <name>recreo::realtime::ControlCatcher</name>
    <message>
        <source>Press a key or a gamepad control, or use a mouse button or the wheel in this box.</source>
        <translation>Pulsa una tecla o un control del mando, o usa un botón del ratón o la rueda en este recuadro.</translation>
    </message>
</context>
<context>
    <name>recreo::realtime::ControlNames</name>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Botón %1 del ratón</translation>
    </message>
    <message>
        <source>Wheel %1</source>
        <translation>Rueda %1</translation>
    </message>
    <message>
        <source>Right stick %1</source>
        <translation>Palanca der. %1</translation>
    </message>
    <message>
        <source>Left stick %1</source>
        <translation>Palanca izq. %1</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>Cruceta %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Botón %1</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>Palanca izquierda</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>Palanca derecha</translation>
    </message>
</context>
<context>
    <name>recreo::realtime::ControlsEditor</name>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Choose an action to change it. Esc and Start always pause.</source>
        <translation>Elige una acción para cambiarla. Esc y Start siempre pausan.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
</context>
<context>
    <name>recreo::realtime::PlayView</name>
    <message>
        <source>Playing field</source>
        <translation>Campo de juego</translation>
    </message>
    <message>
        <source>Pause (Esc)</source>
        <translation>Pausa (Esc)</translation>
    </message>
</context>
</TS>
