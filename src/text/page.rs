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
            "Jogue Mancala (Kalah) contra o computador, com alguém ao seu lado ou online. \
             Grátis, sem cadastro e sem anúncios.",
            "Play Mancala (Kalah) against the computer, with someone beside you or online. \
             Free, with no account and no ads.",
            "Juega al Mancala (Kalah) contra la computadora, con alguien a tu lado o en línea. \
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
            "Este navegador não consegue rodar o jogo. Atualize-o ou use outro.",
            "This browser cannot run the game. Update it or use another.",
            "Este navegador no puede ejecutar el juego. Actualízalo o usa otro.",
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
    ("back", Phrase(["Voltar ao jogo", "Back to the game", "Volver al juego"])),
];
