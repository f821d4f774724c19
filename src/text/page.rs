//! The sentences of the web page around the game. The program that writes the site includes this.

use super::Phrase;

/// Each phrase under the name that `web/index.html` and the manifest give it.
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
             Turn on the browser's graphics acceleration or use another browser.",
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
];
