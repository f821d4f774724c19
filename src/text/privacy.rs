//! The privacy page, which the game shows in a sheet and the site as a page of its own.
//!
//! It is in no language pack, so that it adds nothing to the first download. Its numbers of days are
//! the server's defaults and the shipped backups', and `tests/browser/site.test.js` holds them to those.

use super::Phrase;
use super::help::Section;

pub const PRIVACY: &[Section] = &[
    Section {
        title: Phrase(["Em resumo", "In short", "En resumen"]),
        paragraphs: &[Phrase([
            "Não pedimos nome, e-mail nem idade. Não há anúncios, cookies nem rastreadores. Se você não joga online, nada do que você joga sai do aparelho.",
            "We ask for no name, email or age. There are no ads, cookies or trackers. If you do not play online, the game sends nothing of your play.",
            "No pedimos nombre, correo ni edad. No hay anuncios, cookies ni rastreadores. Si no juegas en línea, nada de lo que juegas sale del dispositivo.",
        ])],
    },
    Section {
        title: Phrase(["No seu aparelho", "On your device", "En tu dispositivo"]),
        paragraphs: &[
            Phrase([
                "Ficam suas partidas, seu progresso, seus ajustes e as chaves do seu perfil, das suas partidas online e dos seus torneios. Para apagar, limpe os dados do site ou do aplicativo. O backup do Android, se estiver ligado, guarda uma cópia dos dados do aplicativo.",
                "Your games, progress and settings, and the keys to your profile, your online games and your tournaments. To delete them, clear the site’s or the app’s data. Android’s own backup, if it is on, keeps a copy of the app’s data.",
                "Quedan tus partidas, tu progreso, tus ajustes y las claves de tu perfil, de tus partidas en línea y de tus torneos. Para borrarlos, limpia los datos del sitio o de la aplicación. La copia de seguridad de Android, si está activada, guarda los datos de la aplicación.",
            ]),
            Phrase([
                "O Safari pode apagar tudo isso após uma semana sem visita, a não ser que o jogo esteja na tela inicial. Em Progresso dá para salvar uma cópia, ou instalar o jogo. O ícone guarda o progresso e a chave do perfil com que foi instalado.",
                "Safari may delete all this after a week without a visit, unless the game is on your home screen. Under Progress you can save a copy, or install the game. Its icon keeps the progress and the profile’s key that it was installed with.",
                "Safari puede borrar todo esto tras una semana sin visitas, salvo que el juego esté en la pantalla de inicio. En Progreso puedes guardar una copia o instalar el juego. Su icono guarda el progreso y la clave del perfil con que se instaló.",
            ]),
        ],
    },
    Section {
        title: Phrase(["No servidor", "On the server", "En el servidor"]),
        paragraphs: &[
            Phrase([
                "Perfil: rosto, apelido de duas palavras, pontos, adversários, bloqueios, partidas abandonadas e a data do último uso. Some após 365 dias sem uso. Os outros veem o rosto, o apelido e os pontos.",
                "Profile: a face, a two-word nickname, ratings, opponents, blocks, abandoned games and the date of its last use. It goes after 365 days without use. Others see the face, the nickname and the ratings.",
                "Perfil: cara, apodo de dos palabras, puntos, rivales, bloqueos, partidas abandonadas y la fecha del último uso. Se borra tras 365 días sin uso. Los demás ven la cara, el apodo y los puntos.",
            ]),
            Phrase([
                "Convites e partidas sem jogadas: somem após cerca de 7 dias, ou antes. Partidas em andamento: ficam enquanto houver um perfil nelas. Sem perfil, ficam cerca de 365 dias após a última jogada.",
                "Invites and games with no move: they go after about 7 days, or sooner. Games in progress: they stay while there is a profile in them. With no profile, they stay about 365 days after the last move.",
                "Invitaciones y partidas sin jugadas: se borran tras unos 7 días, o antes. Partidas en curso: quedan mientras haya un perfil en ellas. Sin perfil, quedan unos 365 días después de la última jugada.",
            ]),
            Phrase([
                "Partidas terminadas (jogadas, resultado e hora): ficam enquanto um dos jogadores tiver perfil. Sem perfil, ficam até 365 dias.",
                "Finished games (moves, result and time): they stay while either player has a profile. With no profile, they stay up to 365 days.",
                "Partidas terminadas (jugadas, resultado y hora): quedan mientras uno de los jugadores tenga perfil. Sin perfil, quedan hasta 365 días.",
            ]),
            Phrase([
                "Torneios: título, nomes e resultados. Só quem organiza vê os nomes completos. Quem tem o código vê o primeiro nome, e o começo do sobrenome se houver dois iguais. Somem 90 dias após a última mudança, ou 30 dias se o torneio já acabou.",
                "Tournaments: the title, names and results. Only the organiser sees full names. Whoever has the code sees first names, with the start of a surname where two are alike. They go 90 days after the last change, or 30 days if the tournament is over.",
                "Torneos: título, nombres y resultados. Solo quien organiza ve los nombres completos. Quien tiene el código ve el nombre de pila, y el inicio del apellido si hay dos iguales. Se borran 90 días después del último cambio, o 30 días si el torneo ya terminó.",
            ]),
            Phrase([
                "Seu endereço IP fica só na memória, para limitar abusos. Ele só vai para o registro do servidor se passar de um limite ou mandar mensagens inválidas.",
                "Your IP address is held only in memory, to limit abuse. It goes into the server’s log only if it passes a limit or sends invalid messages.",
                "Tu dirección IP queda solo en la memoria, para limitar abusos. Solo pasa al registro del servidor si supera un límite o envía mensajes no válidos.",
            ]),
        ],
    },
    Section {
        title: Phrase(["Como apagar", "How to delete", "Cómo borrar"]),
        paragraphs: &[
            Phrase([
                "O perfil: abra Nova partida, Online, Perfil, Link do perfil e toque em Apagar perfil. Seus adversários ficam com as partidas, sem o seu apelido. Um torneio: quem organiza abre Mais e toca em Apagar o torneio.",
                "Your profile: open New game, Online, Profile, Profile link, and choose Delete profile. Your opponents keep their games, without your nickname. A tournament: its organiser opens More, and chooses Delete the tournament.",
                "El perfil: abre Nueva partida, En línea, Perfil, Enlace del perfil y toca Borrar perfil. Tus rivales conservan las partidas, sin tu apodo. Un torneo: quien lo organiza abre Más y toca Borrar el torneo.",
            ]),
            Phrase([
                "O que foi apagado continua nas cópias de segurança por até 7 dias. Para que não volte delas, o servidor guarda só o número do perfil ou o código do torneio, por um ano. Estes são os prazos padrão: quem cuida do servidor pode mudá-los.",
                "What is deleted stays in the backups for up to 7 days. So that it does not come back from them, the server keeps just the profile’s number or the tournament’s code, for a year. These are the standard times: whoever runs the server may change them.",
                "Lo borrado sigue en las copias de seguridad hasta 7 días. Para que no vuelva de ellas, el servidor guarda solo el número del perfil o el código del torneo, por un año. Estos son los plazos estándar: quien administra el servidor puede cambiarlos.",
            ]),
        ],
    },
];
