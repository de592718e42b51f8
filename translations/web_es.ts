<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Account</name>
    <message>
        <source>Nobody holds that name. Check it, or leave the key empty to claim it.</source>
        <translation>Nadie tiene ese nombre. Revísalo, o deja la clave vacía para quedártelo.</translation>
    </message>
    <message>
        <source>That is not the key of this name.</source>
        <translation>Esa no es la clave de este nombre.</translation>
    </message>
    <message>
        <source>Too many new names were claimed in the last hour. Try again in a few minutes.</source>
        <translation>Se crearon demasiados nombres en la última hora. Vuelve a intentarlo en unos minutos.</translation>
    </message>
</context>
<context>
    <name>BotTime</name>
    <message>
        <source>You have used up your bot time. Try again in a few seconds.</source>
        <translation>Agotaste tu tiempo de bots. Vuelve a intentarlo en unos segundos.</translation>
    </message>
    <message>
        <source>The bots are busy with other levels. Try again in a few seconds.</source>
        <translation>Los bots están ocupados con otros niveles. Vuelve a intentarlo en unos segundos.</translation>
    </message>
</context>
<context>
    <name>Serve</name>
    <message>
        <source>--listen takes an IP address, such as 127.0.0.1, not &quot;%1&quot;.</source>
        <translation>--listen espera una dirección IP, como 127.0.0.1, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--public-url takes the address of a whole site, with no path, such as https://levels.example.org, not &quot;%1&quot;.</source>
        <translation>--public-url espera la dirección de un sitio entero, sin ruta, como https://niveles.example.org, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Cannot listen on %1, port %2: %3. Try another --port or --listen.</source>
        <translation>No se puede escuchar en %1, puerto %2: %3. Prueba con otro --port o --listen.</translation>
    </message>
    <message>
        <source>Warning: other machines can connect, and without a TLS proxy authors&apos; keys travel unencrypted.</source>
        <translation>Aviso: otras máquinas pueden conectarse, y sin un proxy TLS las claves de los autores viajan sin cifrar.</translation>
    </message>
    <message>
        <source>Serving the level pages at %1</source>
        <translation>Sirviendo las páginas de niveles en %1</translation>
    </message>
    <message>
        <source>The system stopped giving this server connections.</source>
        <translation>El sistema dejó de entregar conexiones a este servidor.</translation>
    </message>
    <message>
        <source>Serves the pages where people build Candy levels.</source>
        <translation>Sirve las páginas donde la gente crea niveles de Candy.</translation>
    </message>
    <message>
        <source>Listen on this IP address, instead of 127.0.0.1.</source>
        <translation>Escucha en esta dirección IP, en lugar de 127.0.0.1.</translation>
    </message>
    <message>
        <source>Listen on this port, instead of 8080. 0 takes any free one.</source>
        <translation>Escucha en este puerto, en lugar de 8080. Con 0 toma cualquiera libre.</translation>
    </message>
    <message>
        <source>The address of the pages behind a proxy.</source>
        <translation>La dirección de las páginas detrás de un proxy.</translation>
    </message>
</context>
<context>
    <name>Site</name>
    <message>
        <source>There is no page at this address.</source>
        <translation>No hay ninguna página en esta dirección.</translation>
    </message>
    <message>
        <source>This address cannot be opened that way. Use the pages&apos; own links and buttons.</source>
        <translation>Esta dirección no se puede abrir así. Usa los enlaces y botones de las páginas.</translation>
    </message>
    <message>
        <source>The form is larger than the %1 KiB allowed. Go back and shorten it.</source>
        <translation>El formulario supera los %1 KiB permitidos. Vuelve atrás y acórtalo.</translation>
    </message>
    <message>
        <source>The address is too long.</source>
        <translation>La dirección es demasiado larga.</translation>
    </message>
    <message>
        <source>Send the form as application/x-www-form-urlencoded.</source>
        <translation>Envía el formulario como application/x-www-form-urlencoded.</translation>
    </message>
    <message>
        <source>The server failed. Go back and try again.</source>
        <translation>El servidor falló. Vuelve atrás e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The request is broken, too large or too slow.</source>
        <translation>La solicitud está mal formada, es demasiado grande o es demasiado lenta.</translation>
    </message>
    <message>
        <source>This server does not go by that host name. Behind a proxy, start it with --public-url.</source>
        <translation>Este servidor no responde a ese nombre de host. Detrás de un proxy, inícialo con --public-url.</translation>
    </message>
    <message>
        <source>That form came from another site, so nothing was changed.</source>
        <translation>Ese formulario vino de otro sitio, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>The server cannot use its database just now. Try again in a moment.</source>
        <translation>El servidor no puede usar su base de datos ahora. Vuelve a intentarlo en un momento.</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>You can add up to %1 levels an hour. Try again in a minute.</source>
        <translation>Puedes agregar hasta %1 niveles por hora. Vuelve a intentarlo en un minuto.</translation>
    </message>
    <message>
        <source>Save again to keep your version as a new level.</source>
        <translation>Guarda otra vez para conservar tu versión como un nivel nuevo.</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se eliminó «%1».</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>Se recuperó «%1».</translation>
    </message>
    <message>
        <source>One download holds up to %1 levels. Narrow the filter.</source>
        <translation>Una descarga admite hasta %1 niveles. Acota el filtro.</translation>
    </message>
    <message>
        <source>Candy levels</source>
        <translation>Niveles de Candy</translation>
    </message>
    <message>
        <source>Build a level, see how hard it is, and play it in Recreo.</source>
        <translation>Crea un nivel, mide su dificultad y juégalo en Recreo.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Ingresar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>There is no password. A new name becomes yours, and this browser remembers it.</source>
        <translation>No hay contraseña. Un nombre nuevo pasa a ser tuyo, y este navegador lo recuerda.</translation>
    </message>
    <message>
        <source>I use this name in another browser</source>
        <translation>Uso este nombre en otro navegador</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>In that browser, choose your name at the top of the page to see its key.</source>
        <translation>En ese navegador, elige tu nombre en la parte superior de la página para ver su clave.</translation>
    </message>
    <message>
        <source>Continue as</source>
        <translation>Continuar como</translation>
    </message>
    <message>
        <source>Your page</source>
        <translation>Tu página</translation>
    </message>
    <message>
        <source>Your key</source>
        <translation>Tu clave</translation>
    </message>
    <message>
        <source>To sign in from another browser, enter your name and this key. Keep it secret: whoever has it can change your levels.</source>
        <translation>Para ingresar desde otro navegador, escribe tu nombre y esta clave. Mantenla en secreto: quien la tenga puede cambiar tus niveles.</translation>
    </message>
    <message>
        <source>Show my key</source>
        <translation>Mostrar mi clave</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Sign out and forget the key</source>
        <translation>Salir y olvidar la clave</translation>
    </message>
    <message>
        <source>After signing out, this browser can come back with your name alone. On a shared computer, write the key down and have it forgotten.</source>
        <translation>Después de salir, este navegador puede volver solo con tu nombre. En un equipo compartido, anota la clave y haz que la olvide.</translation>
    </message>
    <message>
        <source>Back to the levels</source>
        <translation>Volver a los niveles</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Eso no funcionó</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Go to the form</source>
        <translation>Ir al formulario</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Filtrar por nombre</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Only mine</source>
        <translation>Solo los míos</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Download these</source>
        <translation>Descargar estos</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyo</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Caminito</translation>
    </message>
    <message>
        <source>by</source>
        <translation>de</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>No level matches. Try fewer letters.</source>
        <translation>Ningún nivel coincide. Prueba con menos letras.</translation>
    </message>
    <message>
        <source>Nothing here yet. Fill in the form and save it to add a level.</source>
        <translation>Aún no hay nada. Completa el formulario y guárdalo para agregar un nivel.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The server does not answer. What you type stays in this tab.</source>
        <translation>El servidor no responde. Lo que escribas se conserva en esta pestaña.</translation>
    </message>
    <message>
        <source>Edit level</source>
        <translation>Editar nivel</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Other unsaved drafts</source>
        <translation>Otros borradores sin guardar</translation>
    </message>
    <message>
        <source>No name yet</source>
        <translation>Aún sin nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Candies</source>
        <translation>Caramelos</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Score only</source>
        <translation>Solo puntaje</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Add objective</source>
        <translation>Agregar objetivo</translation>
    </message>
    <message>
        <source>Update objective</source>
        <translation>Actualizar objetivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save level</source>
        <translation>Guardar nivel</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>¿Qué tan difícil es?</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>A bot can play this level thousands of times to tell you.</source>
        <translation>Un bot puede jugar este nivel miles de veces para decírtelo.</translation>
    </message>
    <message>
        <source>Fix the marked fields to see how hard the level is.</source>
        <translation>Corrige los campos marcados para ver qué tan difícil es el nivel.</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Puntajes finales</translation>
    </message>
    <message>
        <source>Target win rate</source>
        <translation>Tasa buscada</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>A sample board</source>
        <translation>Un tablero de ejemplo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Maximum moves</source>
        <translation>Máximo de movimientos</translation>
    </message>
    <message>
        <source>Minimum score</source>
        <translation>Puntaje mínimo</translation>
    </message>
    <message>
        <source>How many explosions</source>
        <translation>Cantidad de explosiones</translation>
    </message>
    <message>
        <source>Candies in one explosion</source>
        <translation>Cantidad de caramelos</translation>
    </message>
    <message>
        <source>Bonus (optional)</source>
        <translation>Puntos extra (opcional)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln movimiento</numerusform>
            <numerusform>%Ln movimientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Average %1</source>
        <translation>Promedio: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 (95% interval), over %Ln game(s)</source>
        <translation>
            <numerusform>%1 (intervalo del 95 %), en %Ln partida</numerusform>
            <numerusform>%1 (intervalo del 95 %), en %Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln level(s), of the %1 allowed.</source>
        <translation>
            <numerusform>Tienes %Ln nivel, de los %1 permitidos.</numerusform>
            <numerusform>Tienes %Ln niveles, de los %1 permitidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard the changes that are not saved?</source>
        <translation>¿Descartar los cambios sin guardar?</translation>
    </message>
    <message>
        <source>It may take up to %1 seconds here: try a quicker bot or a smaller level.</source>
        <translation>Aquí puede durar hasta %1 segundos: prueba con un bot más rápido o un nivel más pequeño.</translation>
    </message>
    <message>
        <source>This is a copy. Save it to make it yours.</source>
        <translation>Esta es una copia. Guárdala para que sea tuya.</translation>
    </message>
    <message>
        <source>What you had not saved is kept under “Other unsaved drafts”.</source>
        <translation>Lo que no habías guardado quedó en «Otros borradores sin guardar».</translation>
    </message>
</context>
</TS>
