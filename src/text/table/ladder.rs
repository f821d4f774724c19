//! The rivals' names and lines, and all that is said of the ladder.

super::phrases! {
    Ladder:
    // A list has an item for each rival, or each style, in order.
    character_names() ["Capi;Soneca;Pipoca;Tuco;Juju;Bolota;Lara;Rosinha;Dentão;Guará;Sofia;Pintada", "Capi;Snooze;Popcorn;Tuco;Juju;Roly;Lara;Rosie;Chomper;Guará;Sofia;Pintada", "Capi;Siesta;Chispa;Tuco;Juju;Bolita;Lara;Rosita;Colmillo;Guará;Sofía;Pintada"]
    species() ["Capivara;Bicho-preguiça;Mico-leão;Tucano;Jabuti;Tatu-bola;Arara;Boto;Jacaré;Lobo-guará;Coruja;Onça", "Capybara;Sloth;Lion tamarin;Toucan;Tortoise;Armadillo;Macaw;River dolphin;Caiman;Maned wolf;Owl;Jaguar", "Capibara;Perezoso;Tití león;Tucán;Tortuga;Armadillo;Guacamaya;Delfín rosado;Yacaré;Aguará guazú;Lechuza;Jaguar"]
    greetings() [
        "Oi! Pode começar, eu não tenho pressa.;Só uma partidinha antes do cochilo…;Bora, bora, bora! Não paro quieto!;Cabe muita semente neste bico!;Devagar se vai longe, meu bem.;Pode vir. Minha casca é dura.;Abram alas, que eu cheguei!;Será que você me acompanha?;Que sementes apetitosas…;Estou de olho no seu lado.;Já vi muitas partidas. Mostre a sua.;Então você chegou até aqui. Vamos lá.",
        "Hi! Go ahead, I am in no hurry.;Just one game before my nap…;Come on, come on! I never sit still!;This beak holds a lot of seeds!;Slow and steady, my dear.;Do your worst. My shell is tough.;Make way, here I come!;Can you keep up with me?;What tasty-looking seeds…;I have my eye on your row.;I have seen many games. Show me yours.;So you made it this far. Let us begin.",
        "¡Hola! Empieza tú, no tengo prisa.;Solo una partida antes de la siesta…;¡Vamos, vamos! ¡No paro quieto!;¡En este pico caben muchas semillas!;Despacio se llega lejos, cariño.;Adelante. Mi caparazón es duro.;¡Abran paso, que ya llegué!;¿Podrás seguirme el ritmo?;Qué semillas tan apetitosas…;No le quito el ojo a tu fila.;He visto muchas partidas. Muéstrame la tuya.;Así que llegaste hasta aquí. Empecemos.",
    ]
    concessions() [
        "Mandou bem! Adorei jogar com você.;Hã? Acabou? Parabéns…;Uau, nem vi você passar!;Fiquei de bico aberto!;Muito bem jogado, meu bem.;Você achou uma brecha!;Hoje o show foi seu!;Você me deu um banho!;Dessa vez fiquei com fome.;Você viu todas as minhas armadilhas.;Hoje quem aprendeu fui eu.;A floresta é sua. Você merece!",
        "Lovely! I am so happy for you.;Huh? Is it over? Well done…;Wow, you are quicker than me!;You left my beak wide open!;Very well played, my dear.;You found a gap in my shell!;You stole the show today!;You swam rings round me!;This time I go hungry.;You saw every one of my traps.;Today I was the one who learned.;The forest is yours. My respects.",
        "¡Qué lindo! Me alegro por ti.;¿Eh? ¿Ya acabó? Felicidades…;¡Uf, eres más veloz que yo!;¡Me dejaste con el pico abierto!;Muy bien jugado, cariño.;¡Encontraste una rendija!;¡Hoy el espectáculo fue tuyo!;¡Me diste un baño!;Esta vez me quedo con hambre.;Viste todas mis trampas.;Hoy aprendí yo.;La selva es tuya. Mis respetos.",
    ]
    styles() [
        "Adora dar sementes para o seu lado.;Escolhe sempre o buraco que dá menos trabalho.;Gosta de espalhar o maior monte.;Não resiste a uma jogada extra.;Quer guardar o máximo agora, sem pensar no depois.;Junta sementes do próprio lado e custa a soltar.;Pensa primeiro em não deixar você pontuar.;Vive preparando o próximo bote.",
        "Loves giving seeds to your side.;Goes for the pit that is the least work.;Likes to scatter the biggest pile.;Cannot resist an extra turn.;Grabs all there is now, and worries later.;Hoards seeds, and hates to let them go.;Thinks first of stopping you from scoring.;Is always setting up the next pounce.",
        "Le encanta darle semillas a tu lado.;Prefiere el hoyo que da menos trabajo.;Le gusta repartir el montón más grande.;No se resiste a un turno extra.;Quiere guardar todo ya, sin pensar en después.;Junta semillas en su lado y no las suelta.;Piensa primero en que tú no sumes.;Siempre prepara el próximo zarpazo.",
    ]
    never_errs() ["Nunca erra.", "Never makes a mistake.", "Nunca se equivoca."]
    full_strength() ["Joga com toda a força.", "Plays at full strength.", "Juega con toda su fuerza."]
    rivals_turn(name: &str) ["{name} está jogando…", "{name}’s turn…", "Juega {name}…"]
    rival_won() ["Ganhei essa! Bora mais uma?", "I got this one! Shall we go again?", "¡Esta fue mía! ¿Jugamos otra?"]
    rival_drew() ["Foi por um fio! Vamos desempatar?", "That was close! Shall we settle it?", "¡Por un pelo! ¿Desempatamos?"]
    kind_word() ["Valeu a partida! Cada uma ensina um truque.", "Good game! Each one teaches a trick.", "¡Buena partida! Cada una enseña un truco."]

    rivals() ["Rivais", "Rivals", "Rivales"]
    next_rival() ["Próximo rival", "Next rival", "Siguiente rival"]
    next_rival_short() ["Próximo", "Next", "Siguiente"]
    about_ladder() ["Vença um rival para abrir o próximo. Já joga bem? Desafie qualquer um.", "Beat a rival to open the next. Already good? Challenge any of them.", "Gana a un rival para abrir el siguiente. ¿Ya juegas bien? Reta a cualquiera."]
    rung(number: usize, all: usize) ["Rival {number} de {all}", "Rival {number} of {all}", "Rival {number} de {all}"]
    stars_of(earned: usize, all: usize) ["{earned} de {all} estrelas", "{earned} of {all} stars", "{earned} de {all} estrellas"]
    locked() ["Bloqueado", "Locked", "Bloqueado"]
    earned() ["Conseguiu", "Earned", "Conseguido"]
    not_earned() ["Ainda não", "Not yet", "Todavía no"]
    star_win() ["Vencer", "Win", "Ganar"]
    star_win_or_draw() ["Vencer ou empatar", "Win or draw", "Ganar o empatar"]
    star_unaided() ["Sem dica e sem desfazer", "With no hint or undo", "Sin pistas ni deshacer"]
    star_fair() ["Com início justo (tabuleiro sorteado)", "From a fair start (a dealt board)", "Con inicio justo (tablero sorteado)"]
    star_fair_draw() ["Empatar com início justo", "Draw from a fair start", "Empatar con inicio justo"]
    star_second() ["Com o rival começando", "With the rival moving first", "Con el rival empezando"]
    play_second() ["Rival começa", "Rival starts", "Empieza el rival"]
    challenge() ["Desafiar", "Challenge", "Retar"]
    about_challenge() ["Quer cortar caminho? Vença sem dica e sem desfazer, e todos os rivais até aqui se abrem.", "Want a short cut? Win with no hint or undo, and every rival up to here opens.", "¿Quieres un atajo? Gana sin pistas ni deshacer, y se abren todos los rivales hasta aquí."]
    challenge_terms() ["Para cortar caminho, não vale dica nem desfazer.", "This is a challenge: no hints, and no undo.", "Es un reto: no hay pistas ni deshacer."]
    off_in_challenge(name: &str) ["Sem ajuda: seu desafio contra {name} ainda não acabou.", "No help here: your challenge to {name} is not over.", "Sin ayuda: tu reto contra {name} aún no terminó."]
    counts_as_hint(name: &str) ["Ver isto conta como dica na sua partida contra {name}.", "Seeing this counts as a hint in your game against {name}.", "Ver esto cuenta como pista en tu partida contra {name}."]
    take_hint() ["Usar dica", "Use a hint", "Usar pista"]
    challenge_greeting() ["Já quer me encarar? Que coragem!", "Taking me on already? How brave!", "¿Ya quieres retarme? ¡Qué valiente!"]
    third_star() ["3ª estrela", "3rd star", "3ª estrella"]
    third_star_name(goal: &str) ["Tentar a terceira estrela. {goal}", "Try for the 3rd star. {goal}", "Ir por la tercera estrella. {goal}"]
}
