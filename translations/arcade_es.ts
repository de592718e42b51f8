<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Enter a valid name: it cannot be empty or only spaces.</source>
        <translation>Ingresa un nombre válido: no puede estar vacío ni tener solo espacios.</translation>
    </message>
    <message>
        <source>Use a name of at most %1 characters.</source>
        <translation>Usa un nombre de %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Another player has that name. Choose a different one.</source>
        <translation>Otro jugador tiene ese nombre. Elige uno distinto.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 is damaged or is not a Recreo database. It was left untouched. Restore a copy, or move it away to start afresh.</source>
        <translation>%1 está dañado o no es una base de datos de Recreo. No se modificó. Restaura una copia, o muévelo a otro lugar para empezar de cero.</translation>
    </message>
    <message>
        <source>%1 comes from a newer release. It was left untouched. Update Recreo to open it.</source>
        <translation>%1 es de una versión más nueva. No se modificó. Actualiza Recreo para abrirlo.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions, its folder and the disk.</source>
        <translation>No se puede escribir en %1. Revisa sus permisos, su carpeta y el disco.</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full. Free some space and try again.</source>
        <translation>No se puede escribir en %1: el disco está lleno. Libera espacio y reintenta.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Close it and try again.</source>
        <translation>Otro programa mantiene bloqueado %1. Ciérralo y reintenta.</translation>
    </message>
    <message>
        <source>%1 refused a request: %2</source>
        <translation>%1 rechazó una operación: %2</translation>
    </message>
    <message>
        <source>%1 is not a Recreo backup, is damaged or cannot be read.</source>
        <translation>%1 no es una copia de seguridad de Recreo, está dañado o no se puede leer.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no game &quot;%1&quot;. Choose from: %2.</source>
        <translation>No existe el juego «%1». Elige entre: %2.</translation>
    </message>
    <message>
        <source>Opens the Recreo arcade.</source>
        <translation>Abre el salón de juegos Recreo.</translation>
    </message>
    <message>
        <source>Skip the login.</source>
        <translation>Omite la pantalla de ingreso.</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>Abre un juego: %1.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Recreo cannot open its data</source>
        <translation>Recreo no puede abrir sus datos</translation>
    </message>
</context>
<context>
    <name>recreo::BackupDialogs</name>
    <message>
        <source>Back up all data</source>
        <translation>Guardar una copia de seguridad</translation>
    </message>
    <message>
        <source>Recreo backups (*.sqlite)</source>
        <translation>Copias de Recreo (*.sqlite)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>All players, progress, levels and settings will be replaced by those in %1. A copy of the present ones will be kept.</source>
        <translation>Todos los jugadores, avances, niveles y ajustes se reemplazarán por los de %1. Se conservará una copia de los actuales.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Copying data…</source>
        <translation>Copiando los datos…</translation>
    </message>
    <message>
        <source>Backup saved</source>
        <translation>Copia guardada</translation>
    </message>
    <message>
        <source>All players, progress, levels and settings are in %1.</source>
        <translation>Todos los jugadores, avances, niveles y ajustes están en %1.</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>To go back to the data that it replaced, restore %1.</source>
        <translation>Para volver a los datos que reemplazó, restaura %1.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
</context>
<context>
    <name>recreo::GameTile</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
</context>
<context>
    <name>recreo::HelpPanel</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Let’s go</source>
        <translation>¡Vamos!</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>recreo::HighScoreTable</name>
    <message>
        <source>No scores yet. Play, and yours will be the first.</source>
        <translation>Todavía no hay puntajes. Juega, y el tuyo será el primero.</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
</context>
<context>
    <name>recreo::HomeView</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Switch, rename or delete players</source>
        <translation>Cambiar, renombrar o eliminar jugadores</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Mejores puntajes</translation>
    </message>
    <message>
        <source>Game whose high scores are shown</source>
        <translation>Juego cuyos mejores puntajes se muestran</translation>
    </message>
</context>
<context>
    <name>recreo::LoginView</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Time for a break.</source>
        <translation>Es hora del recreo.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Ingresar</translation>
    </message>
    <message>
        <source>Been here before? Pick your name.</source>
        <translation>¿Ya jugaste antes? Elige tu nombre.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar a %1?</translation>
    </message>
    <message>
        <source>Their progress and scores in every game will be gone for good.</source>
        <translation>Su avance y sus puntajes en todos los juegos se perderán para siempre.</translation>
    </message>
</context>
<context>
    <name>recreo::MainWindow</name>
    <message>
        <source>Close without saving?</source>
        <translation>¿Cerrar sin guardar?</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved, and will be lost.</source>
        <translation>Tus últimos cambios no se pudieron guardar y se perderán.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar igual</translation>
    </message>
</context>
<context>
    <name>recreo::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>recreo::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>recreo::RenameDialog</name>
    <message>
        <source>Rename player</source>
        <translation>Renombrar jugador</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nuevo nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>recreo::ScreenHeader</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>recreo::SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>A backup is one file with all players, progress, levels and settings.</source>
        <translation>Una copia de seguridad es un archivo con todos los jugadores, avances, niveles y ajustes.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Respaldar…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>It turns off shakes, flashes and particles.</source>
        <translation>Quita los temblores, los destellos y las partículas.</translation>
    </message>
</context>
<context>
    <name>recreo::StorageBanner</name>
    <message>
        <source>Your latest changes are kept in memory, and whatever needs them has to wait.</source>
        <translation>Tus últimos cambios siguen en memoria, y lo que los necesite tendrá que esperar.</translation>
    </message>
    <message>
        <source>Try again (Ctrl+G)</source>
        <translation>Reintentar (Ctrl+G)</translation>
    </message>
    <message>
        <source>Dismiss (Ctrl+G)</source>
        <translation>Cerrar (Ctrl+G)</translation>
    </message>
</context>
</TS>
