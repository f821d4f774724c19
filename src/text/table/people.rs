//! What is said of profiles, opponents and ratings, and the words that names are made of.

super::phrases! {
    People:
    // A name is a place in each list, so a list is never reordered. No adjective has a gender.
    name_nouns() [
        "Cometa;Estrela;Foguete;Planeta;Trovão;Nuvem;Vulcão;Rio;Farol;Tambor;Pião;Pipa;Girassol;Cacto;Caju;Aurora;Panda;Tigre;Falcão;Pinguim;Golfinho;Coala;Dragão;Fênix",
        "Comet;Star;Rocket;Planet;Thunder;Cloud;Volcano;River;Beacon;Drum;Spinner;Kite;Sunflower;Cactus;Cashew;Aurora;Panda;Tiger;Falcon;Penguin;Dolphin;Koala;Dragon;Phoenix",
        "Cometa;Estrella;Cohete;Planeta;Trueno;Nube;Volcán;Río;Faro;Tambor;Trompo;Barrilete;Girasol;Cactus;Cajú;Aurora;Panda;Tigre;Halcón;Pingüino;Delfín;Koala;Dragón;Fénix",
    ]
    name_adjectives() [
        "Veloz;Valente;Feliz;Gentil;Alegre;Audaz;Genial;Elegante;Brilhante;Jovial;Paciente;Radiante;Sagaz;Forte;Ágil;Leal;Incrível;Tropical;Polar;Solar;Lunar;Azul;Verde;Musical",
        "Swift;Brave;Happy;Kind;Merry;Bold;Clever;Elegant;Bright;Jolly;Patient;Radiant;Wise;Strong;Nimble;Loyal;Amazing;Tropical;Polar;Solar;Lunar;Blue;Green;Musical",
        "Veloz;Valiente;Feliz;Gentil;Alegre;Audaz;Genial;Elegante;Brillante;Jovial;Paciente;Radiante;Sagaz;Fuerte;Ágil;Leal;Increíble;Tropical;Polar;Solar;Lunar;Azul;Verde;Musical",
    ]
    name_of(noun: &str, adjective: &str) ["{noun} {adjective}", "{adjective} {noun}", "{noun} {adjective}"]
    faces() [
        "Broto;Boné;Laço;Óculos;Coroa;Flor;Fones;Chapéu;Orelhas;Faixa;Antenas;Topete",
        "Sprout;Cap;Bow;Glasses;Crown;Flower;Headphones;Hat;Ears;Headband;Feelers;Quiff",
        "Brote;Gorra;Lazo;Gafas;Corona;Flor;Auriculares;Sombrero;Orejas;Cinta;Antenas;Copete",
    ]
    reactions() [
        "Boa sorte!;Boa jogada!;Uau!;Opa!;Valeu!;Bom jogo!",
        "Good luck!;Nice move!;Wow!;Oops!;Thanks!;Good game!",
        "¡Suerte!;¡Buena jugada!;¡Guau!;¡Uy!;¡Gracias!;¡Buen juego!",
    ]

    profile() ["Perfil", "Profile", "Perfil"]
    no_profile_yet() ["Seu perfil nasce na sua primeira partida online. Não precisa de cadastro.", "Your profile is made at your first online game. There is no sign-up.", "Tu perfil nace en tu primera partida en línea. No hace falta registrarse."]
    you_play_as(name: &str) ["Você joga como {name}", "You play as {name}", "Juegas como {name}"]
    change_name() ["Trocar rosto e nome", "Change face and name", "Cambiar cara y nombre"]
    face_and_name() ["Rosto e nome", "Face and name", "Cara y nombre"]
    word_before(word: &str) ["Palavra antes de {word}", "The word before {word}", "Palabra antes de {word}"]
    word_after(word: &str) ["Palavra depois de {word}", "The word after {word}", "Palabra después de {word}"]
    points() ["Pontos", "Rating", "Puntos"]
    provisional(points: i16) ["{points}, provisório", "{points}, provisional", "{points}, provisional"]
    about_provisional() ["O “?” marca pontos provisórios. Ele some com umas 15 partidas.", "A “?” marks a provisional rating. It goes after about 15 games.", "El “?” marca puntos provisionales. Se va tras unas 15 partidas."]
    rated_games(games: u32) ["{games} {games|partida|partidas}", "{games} {games|game|games}", "{games} {games|partida|partidas}"]
    rating_now(rating: &str, change: &str) ["Seus pontos: {rating} ({change})", "Your rating: {rating} ({change})", "Tus puntos: {rating} ({change})"]
    win_not_rated() ["Sem pontos: vitórias repetidas", "Not rated: repeated wins", "Sin puntos: victorias repetidas"]
    finished_games() ["Partidas terminadas", "Finished games", "Partidas terminadas"]
    no_finished_games() ["Nenhuma ainda.", "None yet.", "Ninguna todavía."]
    older_games() ["Mais antigas", "Older games", "Más antiguas"]
    ended_today() ["hoje", "today", "hoy"]
    time_ago(time: &str) ["há {time}", "{time} ago", "hace {time}"]

    profile_link() ["Link do perfil", "Profile link", "Enlace del perfil"]
    about_profile_item() ["Levar a outro aparelho, ou apagar", "Carry to another device, or delete", "A otro dispositivo, o borrar"]
    about_profile_link() ["Abra este link em outro aparelho para levar seu perfil e suas partidas. Ele é só seu: quem o tiver joga como você.", "Open this link on another device to take your profile and your games there. Keep it private: whoever has it plays as you.", "Abre este enlace en otro dispositivo para llevar tu perfil y tus partidas. Es solo tuyo: quien lo tenga juega como tú."]
    about_expiry() ["Um perfil sem uso é apagado, em geral depois de um ano.", "An unused profile is deleted, usually after a year.", "Un perfil sin uso se borra, por lo general tras un año."]
    replace_secret() ["Trocar link", "New link", "Cambiar enlace"]
    replace_secret_title() ["Trocar o link?", "Make a new link?", "¿Cambiar el enlace?"]
    replace_secret_text() ["O link antigo para de funcionar, e os outros aparelhos saem do seu perfil.", "The old link stops working, and other devices lose your profile.", "El enlace anterior deja de funcionar, y los otros dispositivos salen de tu perfil."]
    secret_replaced() ["Pronto! Só o link novo funciona agora.", "Done. Only the new link works now.", "¡Listo! Ahora solo funciona el enlace nuevo."]
    delete_profile() ["Apagar perfil", "Delete profile", "Borrar perfil"]
    delete_profile_title() ["Apagar o perfil?", "Delete your profile?", "¿Borrar el perfil?"]
    delete_profile_text() ["Seu nome, seus pontos e suas listas somem do servidor para sempre. Você desiste das partidas em andamento.", "Your name, ratings and lists go from the server for good. You resign any unfinished games.", "Tu nombre, tus puntos y tus listas se borran del servidor para siempre. Abandonas las partidas en curso."]
    profile_deleted() ["Seu perfil foi apagado.", "Your profile has been deleted.", "Tu perfil se borró."]
    switch_profile() ["Trocar", "Switch", "Cambiar"]
    switch_profile_title() ["Trocar de perfil?", "Switch profiles?", "¿Cambiar de perfil?"]
    switch_profile_text() ["Este aparelho já tem outro perfil. Para voltar a ele depois, só com o link dele.", "This device has another profile. Only its own link can bring it back.", "Este dispositivo ya tiene otro perfil. Solo su propio enlace puede recuperarlo."]
    profile_arrived() ["Seu perfil chegou a este aparelho!", "Your profile is now on this device.", "¡Tu perfil llegó a este dispositivo!"]
    profile_unreachable() ["O servidor desse perfil não respondeu. Abra o link de novo mais tarde.", "That profile’s server did not answer. Open the link again later.", "El servidor de ese perfil no respondió. Abre el enlace de nuevo más tarde."]
    profile_lost() ["O perfil deste aparelho foi apagado ou trocou de link.", "This device’s profile was deleted, or has a new link.", "El perfil de este dispositivo se borró o cambió de enlace."]
    no_such_profile() ["Esse perfil não existe mais, ou trocou de link.", "That profile is gone, or has a new link.", "Ese perfil ya no existe, o cambió de enlace."]
    own_profile_kept() ["Progresso importado. Este aparelho ficou com o perfil online que já tinha.", "Progress imported. This device has kept its own online profile.", "Progreso importado. Este dispositivo conserva su propio perfil en línea."]
    export_is_private() ["Ele leva seu perfil online: não mande para ninguém.", "It carries your online profile, so send it to nobody.", "Lleva tu perfil en línea: no se lo mandes a nadie."]

    opponents() ["Adversários", "Opponents", "Rivales"]
    no_opponents() ["Quem terminar uma partida com você aparece aqui, para vocês jogarem de novo.", "Whoever finishes a game with you is listed here, so that you can play again.", "Quien termine una partida contigo aparece aquí, para volver a jugar."]
    score_between(wins: u32, losses: u32) ["Você {wins} × {losses}", "You {wins} × {losses}", "Tú {wins} × {losses}"]
    draws_between(draws: u32) ["{draws} {draws|empate|empates}", "{draws} drawn", "{draws} {draws|empate|empates}"]
    block() ["Bloquear", "Block", "Bloquear"]
    unblock() ["Desbloquear", "Unblock", "Desbloquear"]
    blocked() ["Bloqueado", "Blocked", "Bloqueado"]
    about_block() ["Quem você bloqueia não pode desafiar você nem cair na sua partida.", "Someone you block cannot challenge you, or be paired with you.", "Quien bloquees no puede desafiarte ni tocarte como rival."]
    cannot_be_played() ["Não dá para jogar com essa pessoa agora.", "That player cannot be played just now.", "No se puede jugar con esa persona ahora."]

    leaders() ["Ranking", "Leaders", "Ranking"]
    about_leaders() ["Para entrar, jogue até o fim umas 15 partidas valendo pontos, em 3 dias ou mais, contra 4 ou mais jogadores frequentes. Depois, uma por mês.", "To be listed, play about 15 rated games to the end, on 3 or more days, against 4 or more regular players. After that, one a month.", "Para entrar, juega hasta el final unas 15 partidas por puntos, en 3 días o más, contra 4 o más jugadores habituales. Después, una al mes."]
    no_leaders() ["Ninguém ainda. O primeiro lugar pode ser seu!", "Nobody yet. First place could be yours!", "Nadie todavía. ¡El primer lugar puede ser tuyo!"]
}
