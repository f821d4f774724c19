//! The sentences of the web page around the game. The program that writes the site includes this.

use super::Phrase;

/// Each phrase under the name that the templates and the site's writer give it.
pub static PAGE: &[(&str, Phrase)] = &[
    (
        "title",
        Phrase([
            "Mancala: jogue grátis, online ou offline",
            "Mancala: play free, online or offline",
            "Mancala: juega gratis, en línea o sin conexión",
        ]),
    ),
    (
        "description",
        Phrase([
            "Jogue Mancala (Kalah, Awelé e Avalanche) contra o computador, com alguém ao seu lado ou online. \
             Grátis, sem cadastro e sem anúncios.",
            "Play Mancala (Kalah, Oware and Avalanche) against the computer, with someone beside you or online. \
             Free, with no account and no ads.",
            "Juega al Mancala (Kalah, Oware y Avalancha) contra la computadora, con alguien a tu lado o en línea. \
             Gratis, sin registro y sin anuncios.",
        ]),
    ),
    ("loading", Phrase(["Carregando o jogo…", "Loading the game…", "Cargando el juego…"])),
    (
        "stalled",
        Phrase([
            "O jogo está demorando. Confira a conexão e recarregue a página.",
            "The game is slow to arrive. Check your connection and reload the page.",
            "El juego está tardando. Revisa tu conexión y recarga la página.",
        ]),
    ),
    (
        "no-script",
        Phrase([
            "Ative o JavaScript para jogar.",
            "Turn on JavaScript to play.",
            "Activa JavaScript para jugar.",
        ]),
    ),
    (
        "no-download",
        Phrase([
            "Não foi possível baixar o jogo. Confira a conexão e tente de novo.",
            "The game could not be downloaded. Check your connection and try again.",
            "No se pudo descargar el juego. Revisa tu conexión e inténtalo de nuevo.",
        ]),
    ),
    (
        "no-wasm",
        Phrase([
            "Este navegador é antigo demais para o jogo ou está com o WebAssembly desativado. \
             Atualize-o ou use outro.",
            "This browser is too old for the game, or has WebAssembly turned off. \
             Update it or use another.",
            "Este navegador es demasiado antiguo para el juego o tiene WebAssembly desactivado. \
             Actualízalo o usa otro.",
        ]),
    ),
    (
        "no-webgl",
        Phrase([
            "O jogo precisa de WebGL, que não está disponível. \
             Ative a aceleração gráfica do navegador ou use outro.",
            "The game needs WebGL, which is not available. \
             Turn on the browser’s graphics acceleration or use another browser.",
            "El juego necesita WebGL, que no está disponible. \
             Activa la aceleración gráfica del navegador o usa otro.",
        ]),
    ),
    (
        "lost-webgl",
        Phrase([
            "O navegador interrompeu os gráficos. Aguardando que voltem…",
            "The browser interrupted the graphics. Waiting for them to return…",
            "El navegador interrumpió los gráficos. Esperando a que vuelvan…",
        ]),
    ),
    (
        "crashed",
        Phrase([
            "O jogo parou por causa de um erro. Recarregue para continuar de onde foi salvo.",
            "The game stopped because of an error. Reload to go on from where it was saved.",
            "El juego se detuvo por un error. Recarga para seguir desde donde se guardó.",
        ]),
    ),
    ("reload", Phrase(["Recarregar", "Reload", "Recargar"])),
    (
        "apk",
        Phrase([
            "Baixar o aplicativo para Android (APK)",
            "Download the Android app (APK)",
            "Descargar la aplicación para Android (APK)",
        ]),
    ),
    ("about", Phrase(["Sobre o jogo", "About the game", "Acerca del juego"])),
    (
        "about-and-apk",
        Phrase([
            "Sobre o jogo e o app para Android",
            "About the game and the Android app",
            "Acerca del juego y la app para Android",
        ]),
    ),
    ("back", Phrase(["Voltar ao jogo", "Back to the game", "Volver al juego"])),
    (
        "needs-server",
        Phrase([
            "Jogar online, assistir e fazer torneios precisa de internet e do servidor do jogo. Todo o resto funciona sem ele.",
            "Online play, watching and tournaments need a connection and the game’s server. All the rest works without it.",
            "Jugar en línea, mirar y hacer torneos necesita conexión y el servidor del juego. Todo lo demás funciona sin él.",
        ]),
    ),
    (
        "rules-title",
        Phrase([
            "Como jogar {game}: regras e dicas",
            "How to play {game}: rules and tips",
            "Cómo jugar {game}: reglas y consejos",
        ]),
    ),
    (
        "rules-description",
        Phrase([
            "Aprenda as regras e jogue grátis, sem cadastro e sem anúncios.",
            "Learn the rules and play for free, with no account and no ads.",
            "Aprende las reglas y juega gratis, sin registro y sin anuncios.",
        ]),
    ),
    (
        "privacy-description",
        Phrase([
            "O que o Mancala guarda, por quanto tempo e como apagar.",
            "What Mancala stores, for how long, and how to delete it.",
            "Qué guarda Mancala, por cuánto tiempo y cómo borrarlo.",
        ]),
    ),
    ("play", Phrase(["Abrir o jogo", "Open the game", "Abrir el juego"])),
    ("play-game", Phrase(["Jogar {game}", "Play {game}", "Jugar {game}"])),
    (
        "invite-title",
        Phrase([
            "Convite para jogar Mancala",
            "An invite to play Mancala",
            "Invitación para jugar al Mancala",
        ]),
    ),
    (
        "invite-description",
        Phrase([
            "Alguém quer jogar com você. Toque para entrar na partida: é grátis e não precisa instalar nada.",
            "Someone wants to play you. Tap to join the game: it is free, with nothing to install.",
            "Alguien quiere jugar contigo. Toca para entrar en la partida: es gratis y no hay que instalar nada.",
        ]),
    ),
    ("event-title", Phrase(["Torneio de Mancala", "A Mancala tournament", "Torneo de Mancala"])),
    (
        "event-description",
        Phrase([
            "Toque para entrar no torneio: é grátis, sem cadastro e sem instalar nada.",
            "Tap to enter the tournament: it is free, with no account and nothing to install.",
            "Toca para entrar en el torneo: es gratis, sin registro y sin instalar nada.",
        ]),
    ),
    (
        "watch-title",
        Phrase([
            "Assista a uma partida de Mancala",
            "Watch a game of Mancala",
            "Mira una partida de Mancala",
        ]),
    ),
    (
        "watch-description",
        Phrase([
            "Toque para acompanhar as jogadas ao vivo.",
            "Tap to follow the moves live.",
            "Toca para seguir las jugadas en vivo.",
        ]),
    ),
];
