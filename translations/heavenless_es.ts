<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>heavenless::script</name>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Elisabeth Montenegro had done everything right. The best grades, a name in law, a husband she had helped to the top.</source>
        <translation>Elisabeth Montenegro lo había hecho todo bien. Las mejores notas, un nombre como abogada, un marido al que ayudó a llegar a lo más alto.</translation>
    </message>
    <message>
        <source>She wanted only one thing for herself. In the evenings she crocheted for it, one small white petal at a time.</source>
        <translation>Para ella solo quería una cosa. Por las noches tejía mientras la esperaba, un pequeño pétalo blanco tras otro.</translation>
    </message>
    <message>
        <source>At the office she was the boss’s wife. Talk stopped when she came in, and she filled each silence with the worst it could mean.</source>
        <translation>En la oficina era la mujer del jefe. Las charlas se apagaban cuando entraba, y ella llenaba cada silencio con lo peor que podía significar.</translation>
    </message>
    <message>
        <source>Then came a Tuesday that she cannot remember, and weeks that she cannot count.</source>
        <translation>Luego llegó un martes que no recuerda, y unas semanas que no sabe contar.</translation>
    </message>
    <message>
        <source>Today she came back to work. Someone said her name, very gently, and all the lights went out.</source>
        <translation>Hoy volvió al trabajo. Alguien dijo su nombre, con mucha suavidad, y todas las luces se apagaron.</translation>
    </message>
    <message>
        <source>There is a forget-me-not in my hand. And someone is crying, over there.</source>
        <translation>Tengo un nomeolvides en la mano. Y alguien está llorando, por allí.</translation>
    </message>
    <message>
        <source>You woke up! I waited and waited.</source>
        <translation>¡Despertaste! Te esperé y te esperé.</translation>
    </message>
    <message>
        <source>Are you on your own? This is no place for a little boy. What’s your name?</source>
        <translation>¿Estás solo? Este no es lugar para un niño. ¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>You know what it is. You’ve just put it somewhere. Will you help me find my dad? He works at the very end.</source>
        <translation>Tú ya lo sabes. Solo que lo guardaste en algún sitio. ¿Me ayudas a buscar a mi papá? Trabaja al final de todo.</translation>
    </message>
    <message>
        <source>I… yes. Of course. Stay close to me.</source>
        <translation>Yo… sí. Claro. No te separes de mí.</translation>
    </message>
    <message>
        <source>The thorns won’t let us through. Use your flower. It’s stronger than it looks.</source>
        <translation>Las espinas no nos dejan pasar. Usa tu flor. Es más fuerte de lo que parece.</translation>
    </message>
    <message>
        <source>That one is reaching for me! Don’t let it take me!</source>
        <translation>¡Ese viene por mí! ¡No dejes que me lleve!</translation>
    </message>
    <message>
        <source>It was wearing a staff badge. It had its hands out, as though…</source>
        <translation>Llevaba una credencial de la empresa. Tenía las manos tendidas, como si…</translation>
    </message>
    <message>
        <source>As though it wanted to take me away. They all do. Come on, the door is open.</source>
        <translation>Como si quisiera llevarme. Todos quieren. Vamos, la puerta está abierta.</translation>
    </message>
    <message>
        <source>I worked here for six years. It looks as if it had been empty for sixty.</source>
        <translation>Trabajé aquí seis años. Parece que llevara sesenta vacía.</translation>
    </message>
    <message>
        <source>Dad is behind the big door, but it has three locks. The tall ones keep them: in the kitchen, the archive and the meeting room.</source>
        <translation>Papá está tras la puerta grande, pero tiene tres cierres. Los guardan los altos: en la cocina, en el archivo y en la sala de juntas.</translation>
    </message>
    <message>
        <source>Go to whichever you like first. They took some things of yours, too.</source>
        <translation>Empieza por el que quieras. También se quedaron con cosas tuyas.</translation>
    </message>
    <message>
        <source>It won’t open until you have all three pins.</source>
        <translation>No se abrirá hasta que tengas los tres broches.</translation>
    </message>
    <message>
        <source>Not that way. Not yet.</source>
        <translation>Por ahí no. Todavía no.</translation>
    </message>
    <message>
        <source>Look who’s back. We were all just talking about you. We talk about nothing else.</source>
        <translation>Mira quién volvió. Justo hablábamos de ti. No hablamos de otra cosa.</translation>
    </message>
    <message>
        <source>Who is that you’re whispering to, dear? Come here. Sit down with me.</source>
        <translation>¿Con quién cuchicheas, querida? Ven aquí. Siéntate conmigo.</translation>
    </message>
    <message>
        <source>She wants to get between us!</source>
        <translation>¡Quiere separarnos!</translation>
    </message>
    <message>
        <source>Montenegro, Elisabeth. I have every mistake that you ever made, in order of date.</source>
        <translation>Montenegro, Elisabeth. Tengo todos los errores que has cometido, ordenados por fecha.</translation>
    </message>
    <message>
        <source>I have a number to call, too. Put that down. Nobody is angry.</source>
        <translation>También tengo un número al que llamar. Suelta eso. Nadie está enojado.</translation>
    </message>
    <message>
        <source>He’ll shut me in a drawer!</source>
        <translation>¡Me va a encerrar en un cajón!</translation>
    </message>
    <message>
        <source>Late. Late again. Anyone else would have been let go, but you married well.</source>
        <translation>Tarde. Otra vez tarde. A cualquier otra la habrían despedido, pero tú te casaste bien.</translation>
    </message>
    <message>
        <source>You shouldn’t be here so soon. Let me take you home.</source>
        <translation>No deberías haber vuelto tan pronto. Deja que te lleve a casa.</translation>
    </message>
    <message>
        <source>If you go home, I can’t come!</source>
        <translation>¡Si te vas a casa, yo no puedo ir!</translation>
    </message>
    <message>
        <source>White carnation</source>
        <translation>Clavel blanco</translation>
    </message>
    <message>
        <source>Her first week. She took a corner with her eyes on the floor, and forty pages flew out of Inés’s arms.</source>
        <translation>Su primera semana. Dobló una esquina mirando al suelo, y cuarenta páginas salieron volando de los brazos de Inés.</translation>
    </message>
    <message>
        <source>Inés opened her mouth. Elisabeth knew what was coming: clumsy, useless. She had heard it at home since she could walk.</source>
        <translation>Inés abrió la boca. Elisabeth sabía lo que venía: torpe, inútil. Lo había oído en casa desde que aprendió a caminar.</translation>
    </message>
    <message>
        <source>She ran before the words could land, and stood behind David until her hands were still.</source>
        <translation>Corrió antes de que las palabras la alcanzaran, y se quedó detrás de David hasta que dejaron de temblarle las manos.</translation>
    </message>
    <message>
        <source>There, now. You don’t need any of them. You have me.</source>
        <translation>Ya está. No necesitas a nadie de aquí. Me tienes a mí.</translation>
    </message>
    <message>
        <source>I never did hear what she was going to say.</source>
        <translation>Nunca llegué a oír lo que iba a decirme.</translation>
    </message>
    <message>
        <source>Something awful, I bet. Look, the carnation throws a whole handful at once! It’s best up close.</source>
        <translation>Algo horrible, seguro. ¡Mira, el clavel lanza un puñado entero de una vez! Es mejor de cerca.</translation>
    </message>
    <message>
        <source>Yellow rose</source>
        <translation>Rosa amarilla</translation>
    </message>
    <message>
        <source>A Tuesday. She had felt the first kick that morning, and it would not keep until dinner. She bought him a yellow rose.</source>
        <translation>Un martes. Esa mañana había sentido la primera patadita, y no podía esperar a la cena. Le compró una rosa amarilla.</translation>
    </message>
    <message>
        <source>His door was ajar. She knew the green dress before she saw the face: she had helped Clara choose it.</source>
        <translation>Su puerta estaba entornada. Reconoció el vestido verde antes de ver la cara: ella había ayudado a Clara a elegirlo.</translation>
    </message>
    <message>
        <source>Her only love and her best friend. They kissed like people who had had practice.</source>
        <translation>Su único amor y su mejor amiga. Se besaban como quien ya tiene costumbre.</translation>
    </message>
    <message>
        <source>She did not make a sound. She had been brought up not to. She let the rose fall, and ran.</source>
        <translation>No hizo ningún ruido. La habían educado para no hacerlo. Dejó caer la rosa y echó a correr.</translation>
    </message>
    <message>
        <source>The office at the very end is David’s. Sweetheart… who did you say your father was?</source>
        <translation>El despacho del final es el de David. Cariño… ¿quién dijiste que era tu papá?</translation>
    </message>
    <message>
        <source>I didn’t say. Roses have thorns, you know. They go right through, and a long way.</source>
        <translation>No lo dije. Las rosas tienen espinas, ¿sabes? Lo atraviesan todo y llegan muy lejos.</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <translation>Crisantemo</translation>
    </message>
    <message>
        <source>She could not breathe. Her heart was a fist on a door. She only wanted it to be quiet for a moment.</source>
        <translation>No podía respirar. Su corazón era un puño contra una puerta. Solo quería un momento de silencio.</translation>
    </message>
    <message>
        <source>She reached for the medicine that had helped before. Alone and terrified, she took too much.</source>
        <translation>Buscó la medicina que otras veces la había ayudado. Sola y aterrada, tomó demasiada.</translation>
    </message>
    <message>
        <source>She got as far as the stairs.</source>
        <translation>Llegó hasta las escaleras.</translation>
    </message>
    <message>
        <source>Elisabeth, you are in the hospital, and you are safe. I am so very sorry. We could not find his heartbeat.</source>
        <translation>Elisabeth, estás en el hospital, y estás a salvo. Lo siento muchísimo. No pudimos encontrar su latido.</translation>
    </message>
    <message>
        <source>Someone had left chrysanthemums. She looked at them until they stopped meaning anything.</source>
        <translation>Alguien había dejado crisantemos. Los miró hasta que dejaron de significar nada.</translation>
    </message>
    <message>
        <source>No. That happened to somebody else. That is somebody else’s pin.</source>
        <translation>No. Eso le pasó a otra. Ese broche es de otra.</translation>
    </message>
    <message>
        <source>Don’t cry. I’m here, aren’t I? Those petals find their own way, like me.</source>
        <translation>No llores. Estoy aquí, ¿no? Esos pétalos encuentran solos el camino, como yo.</translation>
    </message>
    <message>
        <source>The big door is open now. Let’s go and see Dad.</source>
        <translation>La puerta grande ya está abierta. Vamos a ver a papá.</translation>
    </message>
    <message>
        <source>Elisabeth? Oh, God. Stay there. Please, don’t come any closer.</source>
        <translation>¿Elisabeth? Dios mío. Quédate ahí. Por favor, no te acerques más.</translation>
    </message>
    <message>
        <source>This one is different. It’s shaking. It’s afraid of me.</source>
        <translation>Este es distinto. Está temblando. Me tiene miedo.</translation>
    </message>
    <message>
        <source>That’s him. He’s the one who did it. You have to kill him.</source>
        <translation>Es él. Él fue quien lo hizo. Tienes que matarlo.</translation>
    </message>
    <message>
        <source>He’s running away, like he always does!</source>
        <translation>¡Se escapa, como siempre!</translation>
    </message>
    <message>
        <source>Somebody help! She doesn’t know who I am!</source>
        <translation>¡Que alguien me ayude! ¡No sabe quién soy!</translation>
    </message>
    <message>
        <source>Don’t stop! Do it for me!</source>
        <translation>¡No pares! ¡Hazlo por mí!</translation>
    </message>
    <message>
        <source>I know that voice. I know that ring. David.</source>
        <translation>Conozco esa voz. Conozco ese anillo. David.</translation>
    </message>
    <message>
        <source>I said stay back!</source>
        <translation>¡Te dije que no te acercaras!</translation>
    </message>
    <message>
        <source>It meant nothing! I was going to tell you, after the baby!</source>
        <translation>¡No significó nada! ¡Iba a contártelo después del bebé!</translation>
    </message>
    <message>
        <source>Do you think you’re the only one who lost him?</source>
        <translation>¿Crees que solo tú lo perdiste?</translation>
    </message>
    <message>
        <source>You were supposed to look after us! What kind of father are you? It’s your fault!</source>
        <translation>¡Tenías que cuidarnos! ¿Qué clase de padre eres? ¡Es culpa tuya!</translation>
    </message>
    <message>
        <source>Answer him, David. You owe him that.</source>
        <translation>Contéstale, David. Se lo debes.</translation>
    </message>
    <message>
        <source>Answer who? You said it yourself, just now. And no. I did a rotten thing, but I didn’t take those pills. You were careless. That was you.</source>
        <translation>¿Contestar a quién? Lo acabas de decir tú. Y no. Hice algo miserable, pero yo no me tomé esas pastillas. Fuiste descuidada. Fuiste tú.</translation>
    </message>
    <message>
        <source>He says it quickly, like something that he has practiced in order to sleep.</source>
        <translation>Lo dice deprisa, como algo que ha ensayado para poder dormir.</translation>
    </message>
    <message>
        <source>I was sick, and frightened, and alone. I will miss him all my life. I won’t carry your share as well.</source>
        <translation>Estaba enferma, asustada y sola. Lo voy a extrañar toda mi vida. No voy a cargar también con tu parte.</translation>
    </message>
    <message>
        <source>…Look out there, then. Inés, Tomás, Ruth. They were trying to help you, and they got hurt doing it.</source>
        <translation>…Entonces mira ahí fuera. Inés, Tomás, Ruth. Intentaban ayudarte, y salieron heridos.</translation>
    </message>
    <message>
        <source>They were monsters. They wanted to take the boy.</source>
        <translation>Eran monstruos. Querían llevarse al niño.</translation>
    </message>
    <message>
        <source>There is no boy, Elisabeth. You came in by yourself.</source>
        <translation>No hay ningún niño, Elisabeth. Entraste sola.</translation>
    </message>
    <message>
        <source>Damián. We were going to call you Damián.</source>
        <translation>Damián. Te íbamos a llamar Damián.</translation>
    </message>
    <message>
        <source>I told you that you knew it. I’m not really angry, Mom. That was yours. I was only holding it for you.</source>
        <translation>Te dije que lo sabías. En realidad no estoy enojado, mamá. Eso era tuyo. Yo solo te lo estaba guardando.</translation>
    </message>
    <message>
        <source>We have to get out of here now. You go by the door. I know another way.</source>
        <translation>Ahora tenemos que salir de aquí. Tú ve por la puerta. Yo conozco otro camino.</translation>
    </message>
    <message>
        <source>Lily</source>
        <translation>Azucena</translation>
    </message>
    <message>
        <source>Where he stood lies a small crocheted lily. She knows every stitch, even the one that she dropped.</source>
        <translation>Donde él estaba hay una pequeña azucena de crochet. Conoce cada punto, hasta el que se le escapó.</translation>
    </message>
    <message>
        <source>It has been in her pocket all day. It weighs almost nothing, and she needs both hands.</source>
        <translation>La ha llevado todo el día en el bolsillo. No pesa casi nada, y necesita las dos manos.</translation>
    </message>
    <message>
        <source>All right, my love. I’m going.</source>
        <translation>Está bien, mi amor. Ya voy.</translation>
    </message>
    <message>
        <source>The windows are whole. It’s only an office. It’s only an afternoon.</source>
        <translation>Las ventanas están enteras. Es solo una oficina. Es solo una tarde.</translation>
    </message>
    <message>
        <source>Inés, your arm. I’m so sorry. That day with the papers… what were you going to say?</source>
        <translation>Inés, tu brazo. Lo siento mucho. Aquel día de los papeles… ¿qué ibas a decirme?</translation>
    </message>
    <message>
        <source>What? Oh. “Are you all right?” I’ve been meaning to ask for six years. The arm will mend.</source>
        <translation>¿Qué? Ah. «¿Estás bien?». Llevo seis años queriendo preguntártelo. El brazo se curará.</translation>
    </message>
    <message>
        <source>I called your doctor. I hope that was the right thing. She’s waiting outside.</source>
        <translation>Llamé a tu doctora. Espero haber hecho bien. Te espera afuera.</translation>
    </message>
    <message>
        <source>It was. Thank you, Tomás.</source>
        <translation>Hiciste bien. Gracias, Tomás.</translation>
    </message>
    <message>
        <source>We did talk about you, at first. It was unkind, and I’m sorry.</source>
        <translation>Al principio sí hablábamos de ti. Fue cruel, y lo siento.</translation>
    </message>
    <message>
        <source>I lost one too, eleven years ago. You don’t forget. But one day you notice that you’ve had a good morning.</source>
        <translation>Yo también perdí uno, hace once años. No se olvida. Pero un día te das cuenta de que has tenido una buena mañana.</translation>
    </message>
    <message>
        <source>It has stopped raining, Ms. Montenegro. Take your time. I’ll get the door.</source>
        <translation>Ya dejó de llover, señora Montenegro. Sin prisa. Yo le abro la puerta.</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Afuera</translation>
    </message>
    <message>
        <source>The street smells of rain. Someone is waiting by the curb, and does not hurry her.</source>
        <translation>La calle huele a lluvia. Alguien la espera junto a la acera, y no la apura.</translation>
    </message>
    <message>
        <source>Hello, Elisabeth. What have you got there?</source>
        <translation>Hola, Elisabeth. ¿Qué llevas ahí?</translation>
    </message>
    <message>
        <source>It was for my son. His name was Damián. I think I need help, and I’d like to tell you about him.</source>
        <translation>Era para mi hijo. Se llamaba Damián. Creo que necesito ayuda, y me gustaría hablarte de él.</translation>
    </message>
    <message>
        <source>She never goes back to that office. There will be bad days, and people to call when they come.</source>
        <translation>Nunca vuelve a esa oficina. Habrá días malos, y gente a quien llamar cuando lleguen.</translation>
    </message>
    <message>
        <source>She does not know whether there is a heaven to keep him in. So she keeps him here, and walks on.</source>
        <translation>No sabe si existe un cielo donde guardarlo. Así que lo guarda aquí, y sigue caminando.</translation>
    </message>
    <message>
        <source>Guest book</source>
        <translation>Libro de visitas</translation>
    </message>
    <message>
        <source>Today’s page has one entry, in her own writing: “E. Montenegro and son.” The doorman has penciled a question mark beside it.</source>
        <translation>La página de hoy tiene una sola entrada, con su propia letra: «E. Montenegro e hijo». El portero ha puesto al lado una interrogación a lápiz.</translation>
    </message>
    <message>
        <source>A card from her mother</source>
        <translation>Una tarjeta de su madre</translation>
    </message>
    <message>
        <source>“Second in your class in accounting. Who was first? Stand up straight in the photographs. Mother.” She has kept it for twelve years.</source>
        <translation>«Segunda de tu promoción en contaduría. ¿Quién fue la primera? Ponte derecha en las fotos. Tu madre». La guarda desde hace doce años.</translation>
    </message>
    <message>
        <source>Letter from the clinic</source>
        <translation>Carta de la clínica</translation>
    </message>
    <message>
        <source>From her student days: “After a month with us, Elisabeth is much better. She asks for help late, and apologizes for it. Please ask her first.”</source>
        <translation>De sus años de estudiante: «Tras un mes con nosotros, Elisabeth está mucho mejor. Pide ayuda tarde, y se disculpa por pedirla. Por favor, pregúntenle antes».</translation>
    </message>
    <message>
        <source>White yarn</source>
        <translation>Lana blanca</translation>
    </message>
    <message>
        <source>A crochet hook and the end of a ball of white yarn. On the label is a list of boys’ names, all crossed out but one. She cannot make her eyes read it.</source>
        <translation>Una aguja de crochet y el final de un ovillo de lana blanca. En la etiqueta hay una lista de nombres de niño, todos tachados menos uno. No consigue que sus ojos lo lean.</translation>
    </message>
    <message>
        <source>School photograph</source>
        <translation>Foto del colegio</translation>
    </message>
    <message>
        <source>Two girls at a dance. Clara shines in the middle, and Elisabeth is half out of the frame, holding both coats. On the back: “We share everything!”</source>
        <translation>Dos chicas en un baile. Clara brilla en el centro, y Elisabeth queda medio fuera de la foto, con los dos abrigos. Detrás dice: «¡Lo compartimos todo!».</translation>
    </message>
    <message>
        <source>An unsent card</source>
        <translation>Una tarjeta sin enviar</translation>
    </message>
    <message>
        <source>Thirty signatures, and a note clipped on top: “Do we give it to her, or will it make things worse? I never know what to say to her. Inés.”</source>
        <translation>Treinta firmas y una nota sujeta encima: «¿Se la damos, o será peor? Nunca sé qué decirle. Inés».</translation>
    </message>
    <message>
        <source>A gray picture</source>
        <translation>Una imagen gris</translation>
    </message>
    <message>
        <source>A scan, worn soft at the corners. Eighteen weeks. The child will not look at it. “I came out blurry,” he says.</source>
        <translation>Una ecografía con las esquinas gastadas. Dieciocho semanas. El niño no quiere mirarla. «Salí borroso», dice.</translation>
    </message>
    <message>
        <source>David’s draft</source>
        <translation>El borrador de David</translation>
    </message>
    <message>
        <source>“Elisabeth, I saw the rose on the floor and I didn’t go after you. If I had” The draft has been opened forty-one times. It never gets any longer.</source>
        <translation>«Elisabeth, vi la rosa en el suelo y no fui detrás de ti. Si hubiera». El borrador se ha abierto cuarenta y una veces. Nunca crece.</translation>
    </message>
    <message>
        <source>Jar of candy</source>
        <translation>Tarro de caramelos</translation>
    </message>
    <message>
        <source>Three red ones are lined up in a row. She has the oddest feeling that they ought to have vanished.</source>
        <translation>Hay tres rojos alineados en fila. Tiene la extraña sensación de que deberían haber desaparecido.</translation>
    </message>
    <message>
        <source>Arcade machine</source>
        <translation>Máquina recreativa</translation>
    </message>
    <message>
        <source>One blue brick is left, and the ball has been missing it for years. The high score belongs to somebody called AAA.</source>
        <translation>Queda un solo ladrillo azul, y la pelota lleva años sin acertarle. El récord es de alguien llamado AAA.</translation>
    </message>
    <message>
        <source>Desk toy</source>
        <translation>Juguete de escritorio</translation>
    </message>
    <message>
        <source>A tiny turret, still holding out against wave after wave of paper clips.</source>
        <translation>Una torreta diminuta, que sigue resistiendo una oleada de clips tras otra.</translation>
    </message>
    <message>
        <source>Lost cap</source>
        <translation>Gorra perdida</translation>
    </message>
    <message>
        <source>Its owner has left a note: “Gone to the next map for my last medal. Back soon, unless there is a deadlock.”</source>
        <translation>Su dueño ha dejado una nota: «Fui al siguiente mapa por mi última medalla. Vuelvo pronto, si no hay interbloqueo».</translation>
    </message>
    <message>
        <source>The lobby… Did I faint? What has happened to the windows?</source>
        <translation>El vestíbulo… ¿Me desmayé? ¿Qué les pasó a las ventanas?</translation>
    </message>
    <message>
        <source>She turns to point, and sees at last that the boy casts no shadow.</source>
        <translation>Ella se vuelve para señalar al niño, y ve por fin que no tiene sombra.</translation>
    </message>
    <message>
        <source>The tall one is hiding in the thorns. Look out, here come the others!</source>
        <translation>Se esconde entre las espinas. ¡Cuidado, ahí vienen los demás!</translation>
    </message>
    <message>
        <source>Have you heard what she did? Everybody has heard.</source>
        <translation>¿Supiste lo que hizo? Ya lo sabe todo el mundo.</translation>
    </message>
    <message>
        <source>My arm! Please, I only brought you some tea!</source>
        <translation>¡Mi brazo! ¡Por favor, solo te traía un té!</translation>
    </message>
    <message>
        <source>Errors, omissions, apologies. We shall need another cabinet.</source>
        <translation>Errores, omisiones, disculpas. Hará falta otro archivador.</translation>
    </message>
    <message>
        <source>Hello, doctor? Yes, she’s here. Please hurry.</source>
        <translation>¿Doctora? Sí, está aquí. Dese prisa, por favor.</translation>
    </message>
    <message>
        <source>Is that your best? Your mother warned us that it would be.</source>
        <translation>¿No das para más? Tu madre ya nos lo advirtió.</translation>
    </message>
    <message>
        <source>I know what it’s like. Believe me, I know.</source>
        <translation>Sé lo que se siente. Créeme que lo sé.</translation>
    </message>
</context>
<context>
    <name>recreo::heavenless::Captions</name>
    <message>
        <source>Skip: %1</source>
        <translation>Saltar: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Seguir: %1</translation>
    </message>
</context>
<context>
    <name>recreo::heavenless::HeavenlessGame</name>
    <message>
        <source>For ages 16 and up</source>
        <translation>A partir de 16 años</translation>
    </message>
    <message>
        <source>Story finished</source>
        <translation>Historia terminada</translation>
    </message>
    <message>
        <source>Chapter %1 of 6</source>
        <translation>Capítulo %1 de 6</translation>
    </message>
    <message>
        <source>A bullet hell about grief, in a ruined office.</source>
        <translation>Un bullet hell sobre el duelo, en una oficina en ruinas.</translation>
    </message>
</context>
<context>
    <name>recreo::heavenless::Hud</name>
    <message>
        <source>Health</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Dash</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>Recargando…</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Cambiar: %1</translation>
    </message>
    <message>
        <source>Talk: %1</source>
        <translation>Hablar: %1</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>Mirar: %1</translation>
    </message>
    <message>
        <source>Journal: %1</source>
        <translation>Diario: %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Oleada %1 de %2</translation>
    </message>
</context>
<context>
    <name>recreo::heavenless::StoryScene</name>
    <message>
        <source>What she lost is still in the building</source>
        <translation>Lo que perdió sigue en el edificio</translation>
    </message>
</context>
<context>
    <name>recreo::heavenless::StoryScreen</name>
    <message>
        <source>A story in six chapters, for ages 16 and up. Best with headphones.</source>
        <translation>Una historia en seis capítulos, a partir de 16 años. Mejor con auriculares.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Comenzar</translation>
    </message>
    <message>
        <source>Your saved story is damaged, or comes from a newer Recreo. It stays as it is unless you start a new game.</source>
        <translation>Tu historia guardada está dañada o es de un Recreo más nuevo. Se queda como está, salvo que empieces una partida nueva.</translation>
    </message>
    <message>
        <source>You have finished the story.</source>
        <translation>Terminaste la historia.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Before you start</source>
        <translation>Antes de empezar</translation>
    </message>
    <message>
        <source>This story deals with miscarriage, overmedication, psychosis and infidelity. Nothing graphic is shown. It is meant for ages 16 and up.

You can skip any scene, and stop whenever you like. If any of this is close to you, talking to someone you trust or to a health professional can help.</source>
        <translation>Esta historia trata del aborto espontáneo, la sobremedicación, la psicosis y la infidelidad. No muestra nada explícito. Está pensada para personas de 16 años o más.

Puedes saltar cualquier escena y parar cuando quieras. Si algo de esto te toca de cerca, puede ayudarte hablar con alguien de confianza o con un profesional de la salud.</translation>
    </message>
    <message>
        <source>Start the story</source>
        <translation>Empezar la historia</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Starting again replaces your saved story and its journal.</source>
        <translation>Empezar de nuevo reemplaza tu historia guardada y su diario.</translation>
    </message>
    <message>
        <source>Aim with the pointer or the right stick. Only the bright dot on Elisabeth can be hit, and never in a dash. Red marks on the floor warn of an attack. Green dew heals.</source>
        <translation>Apunta con el puntero o la palanca derecha. Solo pueden darle al punto brillante de Elisabeth, y nunca durante un dash. Las marcas rojas del suelo avisan de un ataque. El rocío verde cura.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Caminar</translation>
    </message>
    <message>
        <source>Assists make fights gentler, and change nothing in the story.</source>
        <translation>Las ayudas suavizan los combates y no cambian nada de la historia.</translation>
    </message>
    <message>
        <source>Slower bullets: on</source>
        <translation>Balas más lentas: sí</translation>
    </message>
    <message>
        <source>Slower bullets: off</source>
        <translation>Balas más lentas: no</translation>
    </message>
    <message>
        <source>More health: on</source>
        <translation>Más vida: sí</translation>
    </message>
    <message>
        <source>More health: off</source>
        <translation>Más vida: no</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Get up again</source>
        <translation>Volver a levantarse</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Thank you for walking with her.

Losing a pregnancy is common, and grief is not guilt. Psychosis can be treated. Nobody has to go through either alone.</source>
        <translation>Gracias por acompañarla.

Perder un embarazo es frecuente, y el duelo no es culpa. La psicosis tiene tratamiento. Nadie tiene por qué pasar por ello a solas.</translation>
    </message>
    <message>
        <source>The Recreo project</source>
        <translation>El proyecto Recreo</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>Hecho con</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Walk up</source>
        <translation>Caminar hacia arriba</translation>
    </message>
    <message>
        <source>Walk left</source>
        <translation>Caminar a la izquierda</translation>
    </message>
    <message>
        <source>Walk down</source>
        <translation>Caminar hacia abajo</translation>
    </message>
    <message>
        <source>Walk right</source>
        <translation>Caminar a la derecha</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Dash</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Look, talk, next line</source>
        <translation>Mirar, hablar, seguir</translation>
    </message>
    <message>
        <source>Next flower</source>
        <translation>Flor siguiente</translation>
    </message>
    <message>
        <source>Previous flower</source>
        <translation>Flor anterior</translation>
    </message>
    <message>
        <source>Skip a scene</source>
        <translation>Saltar una escena</translation>
    </message>
    <message>
        <source>Fire up</source>
        <translation>Disparar hacia arriba</translation>
    </message>
    <message>
        <source>Fire left</source>
        <translation>Disparar a la izquierda</translation>
    </message>
    <message>
        <source>Fire down</source>
        <translation>Disparar hacia abajo</translation>
    </message>
    <message>
        <source>Fire right</source>
        <translation>Disparar a la derecha</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Look at anything that glints, and it will be kept here.</source>
        <translation>Mira todo lo que brille y quedará guardado aquí.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Looking for your saved story…</source>
        <translation>Buscando tu historia guardada…</translation>
    </message>
    <message>
        <source>Fire in a direction</source>
        <translation>Disparar en una dirección</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>It is too much, for now. Breathe. The assists are there, if you want them.</source>
        <translation>Es demasiado, por ahora. Respira. Ahí están las ayudas, si las quieres.</translation>
    </message>
    <message>
        <source>Objects found</source>
        <translation>Objetos encontrados</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>Objetos: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Walk to the pointer, firing at foes</source>
        <translation>Ir hacia el puntero y disparar</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Hecho por</translation>
    </message>
    <message>
        <source>If you leave, you continue later from the last save.</source>
        <translation>Si sales, continuarás desde el último punto de guardado.</translation>
    </message>
</context>
<context>
    <name>recreo::heavenless::Wording</name>
    <message>
        <source>Forget-me-not</source>
        <translation>Nomeolvides</translation>
    </message>
    <message>
        <source>White carnation</source>
        <translation>Clavel blanco</translation>
    </message>
    <message>
        <source>Yellow rose</source>
        <translation>Rosa amarilla</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <translation>Crisantemo</translation>
    </message>
    <message>
        <source>The child</source>
        <translation>El niño</translation>
    </message>
    <message>
        <source>The thing at the end</source>
        <translation>La cosa del fondo</translation>
    </message>
    <message>
        <source>The Gossip</source>
        <translation>La Chismosa</translation>
    </message>
    <message>
        <source>The Archivist</source>
        <translation>El Archivero</translation>
    </message>
    <message>
        <source>The Supervisor</source>
        <translation>La Supervisora</translation>
    </message>
    <message>
        <source>The doorman</source>
        <translation>El portero</translation>
    </message>
    <message>
        <source>The doctor</source>
        <translation>La doctora</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: «%2»</translation>
    </message>
    <message>
        <source>Go into the open office</source>
        <translation>Entra en la oficina abierta</translation>
    </message>
    <message>
        <source>Win back the three pins</source>
        <translation>Recupera los tres broches</translation>
    </message>
    <message>
        <source>Pick up the pin</source>
        <translation>Recoge el broche</translation>
    </message>
    <message>
        <source>Go through the big door</source>
        <translation>Cruza la puerta grande</translation>
    </message>
    <message>
        <source>Find the child’s father</source>
        <translation>Encuentra al padre del niño</translation>
    </message>
    <message>
        <source>See what he left behind</source>
        <translation>Mira lo que dejó</translation>
    </message>
    <message>
        <source>Walk out to the street</source>
        <translation>Sal a la calle</translation>
    </message>
    <message>
        <source>Walk to the child: %1</source>
        <translation>Camina hasta el niño: %1</translation>
    </message>
    <message>
        <source>Grow your petals back: %1</source>
        <translation>Recarga tus pétalos: %1</translation>
    </message>
    <message>
        <source>Nothing can hurt you in a dash. Cross the stream: %1</source>
        <translation>Durante un dash nada te hace daño. Cruza la corriente: %1</translation>
    </message>
    <message>
        <source>Protect the child. Only the bright dot on you can be hit.</source>
        <translation>Protege al niño. Solo pueden darle a tu punto brillante.</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Capítulo %1</translation>
    </message>
    <message>
        <source>The boss’s wife</source>
        <translation>La mujer del jefe</translation>
    </message>
    <message>
        <source>A Tuesday</source>
        <translation>Un martes</translation>
    </message>
    <message>
        <source>The stairs</source>
        <translation>Las escaleras</translation>
    </message>
    <message>
        <source>The door at the end</source>
        <translation>La puerta del fondo</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz del día</translation>
    </message>
    <message>
        <source>Fire at the three buds: %1 or %2</source>
        <translation>Dispara a los tres capullos: %1 o %2</translation>
    </message>
</context>
</TS>
