//! What is said of online play.

use super::Language;
use crate::online::{Error, Refusal};

super::template::phrases! {
    create_invite() ["Criar convite", "Create invite", "Crear invitación"]
    about_invite() ["Jogue com um amigo por link", "Play a friend by link", "Juega con un amigo por enlace"]
    quick_match() ["Partida rápida", "Quick match", "Partida rápida"]
    about_quick() ["Com quem estiver esperando", "With whoever is waiting", "Con quien esté esperando"]
    join_with_code() ["Entrar com código ou link", "Join with a code or link", "Entrar con código o enlace"]
    join() ["Entrar", "Join", "Entrar"]
    room(code: &str) ["Partida {code}", "Game {code}", "Partida {code}"]
    in_progress() ["Em andamento", "In progress", "En curso"]
    server() ["Servidor", "Server", "Servidor"]
    server_address() ["Endereço do servidor", "Server address", "Dirección del servidor"]
    about_server() ["Por exemplo, 192.168.0.5:8080. Deixe em branco para usar o padrão.", "For example, 192.168.0.5:8080. Leave it empty for the default.", "Por ejemplo, 192.168.0.5:8080. Déjala vacía para usar la predeterminada."]
    save() ["Salvar", "Save", "Guardar"]
    bad_address() ["Isso não parece um endereço.", "That does not look like an address.", "Eso no parece una dirección."]

    invite() ["Convite", "Invite", "Invitación"]
    send_invite() ["Envie o link ou dite o código. A partida começa quando seu amigo entrar.", "Send the link or read out the code. The game starts when your friend joins.", "Envía el enlace o dicta el código. La partida empieza cuando entre tu amigo."]
    waiting_for_friend() ["Esperando seu amigo", "Waiting for your friend", "Esperando a tu amigo"]
    friend_joined() ["Seu amigo entrou na partida online!", "Your friend has joined the online game!", "¡Tu amigo entró en la partida en línea!"]
    play_online() ["Jogar online", "Play online", "Jugar en línea"]
    play_online_name() ["Jogar online: seu amigo entrou", "Play online: your friend has joined", "Jugar en línea: tu amigo entró"]
    online_game_began() ["A partida online começou!", "The online game has begun!", "¡La partida en línea empezó!"]
    qr_name() ["QR code do link", "QR code of the link", "Código QR del enlace"]
    copy() ["Copiar", "Copy", "Copiar"]
    share() ["Compartilhar", "Share", "Compartir"]
    copied() ["Link copiado.", "Link copied.", "Enlace copiado."]
    not_copied() ["Não deu para copiar. Selecione o link e copie.", "Could not copy. Select the link and copy it.", "No se pudo copiar. Selecciona el enlace y cópialo."]
    cancel_invite() ["Cancelar convite", "Cancel invite", "Cancelar invitación"]
    entering() ["Abrindo a partida…", "Opening the game…", "Abriendo la partida…"]
    searching() ["Procurando um adversário…", "Looking for an opponent…", "Buscando un rival…"]
    nobody_yet() ["Ninguém apareceu ainda. Quer enfrentar o computador?", "Nobody has come yet. Play the computer instead?", "Aún no llega nadie. ¿Prefieres jugar contra la computadora?"]
    play_computer() ["Jogar com o computador", "Play the computer", "Jugar con la computadora"]

    connecting() ["Conectando…", "Connecting…", "Conectando…"]
    reconnecting() ["Sem conexão. Reconectando…", "Connection lost. Reconnecting…", "Sin conexión. Reconectando…"]
    reconnecting_with_move() ["Reconectando… Sua jogada está guardada e será enviada.", "Reconnecting… Your move is kept, and will be sent.", "Reconectando… Tu jugada está guardada y se enviará."]
    unreachable() ["Não foi possível falar com o servidor. Tentando de novo…", "Cannot reach the server. Trying again…", "No se puede contactar con el servidor. Reintentando…"]
    opponent_away() ["O adversário está ausente. A partida espera por ele.", "Your opponent is away. The game will wait.", "Tu rival está ausente. La partida lo espera."]
    opponent_away_briefly() ["O adversário está ausente, e o relógio continua.", "Your opponent is away, and the clock runs on.", "Tu rival está ausente, y el reloj sigue."]
    opponent_is_away() ["O adversário está ausente.", "Your opponent is away.", "Tu rival está ausente."]
    both_connected() ["Vocês dois estão conectados.", "You are both connected.", "Los dos están conectados."]
    opponent_left() ["O adversário saiu.", "Your opponent has left.", "Tu rival se fue."]
    away() ["ausente", "away", "ausente"]
    offline() ["sem conexão", "offline", "sin conexión"]
    opponents_turn() ["Vez do adversário", "Opponent’s turn", "Turno del rival"]
    your_turn_title() ["Sua vez! · Mancala", "Your turn! · Mancala", "¡Tu turno! · Mancala"]
    seconds(seconds: u64) ["{seconds} s", "{seconds} s", "{seconds} s"]
    claimable() ["O tempo do adversário acabou.", "Your opponent’s time is up.", "A tu rival se le acabó el tiempo."]
    out_of_time() ["Jogue logo: o adversário já pode pedir a vitória.", "Move now: your opponent may claim the win.", "Juega ya: tu rival puede reclamar la victoria."]
    claim() ["Pedir vitória", "Claim the win", "Reclamar victoria"]
    resign() ["Desistir", "Resign", "Rendirse"]
    resign_title() ["Desistir da partida?", "Resign this game?", "¿Rendirte?"]
    resign_text() ["A partida termina e conta como derrota.", "The game ends, and counts as a loss.", "La partida termina y cuenta como derrota."]
    forfeit_title() ["Sair e desistir?", "Leave and resign?", "¿Salir y rendirte?"]
    forfeit_text() ["Uma partida rápida não espera. Se você sair agora, ela termina e conta como derrota.", "A quick match does not wait. If you leave now, it ends and counts as a loss.", "Una partida rápida no espera. Si sales ahora, termina y cuenta como derrota."]
    by_resignation() ["Por desistência", "By resignation", "Por abandono"]
    on_time() ["Por tempo", "On time", "Por tiempo"]
    rematch_sent() ["Revanche proposta. Esperando o adversário…", "Rematch offered. Waiting for your opponent…", "Revancha propuesta. Esperando a tu rival…"]
    rematch_wanted() ["O adversário quer revanche!", "Your opponent wants a rematch!", "¡Tu rival quiere la revancha!"]
    leave() ["Sair", "Leave", "Salir"]
    leave_name() ["Sair e continuar depois", "Leave, to carry on later", "Salir y seguir después"]
    carry() ["Levar", "Transfer", "Llevar"]
    carry_name() ["Levar a outro aparelho", "Transfer to another device", "Llevar a otro dispositivo"]
    about_carry() ["Abra este link em outro navegador ou aparelho para continuar lá. Ele é só seu: quem o tiver joga no seu lugar.", "Open this link in another browser or on another device to carry on there. Keep it private: whoever has it plays as you.", "Abre este enlace en otro navegador o dispositivo para seguir allí. Es solo tuyo: quien lo tenga juega en tu lugar."]

    bad_code() ["O código tem seis letras e números. Confira e tente de novo.", "A code is six letters and digits. Check it and try again.", "El código tiene seis letras y números. Revísalo e inténtalo de nuevo."]
    bad_letter() ["Há um caractere errado. Os códigos nunca têm O, I, L, 0, 1 nem acentos.", "A character is wrong. Codes never have O, I, L, 0, 1 or accents.", "Hay un carácter equivocado. Los códigos nunca llevan O, I, L, 0, 1 ni acentos."]
    bad_invite() ["Esse link está incompleto ou danificado.", "That link is incomplete or damaged.", "Ese enlace está incompleto o dañado."]
    no_server() ["Para jogar online, informe um servidor ou cole um link de convite.", "To play online, give a server or paste an invite link.", "Para jugar en línea, indica un servidor o pega un enlace de invitación."]
    unknown_room() ["Não existe partida com esse código.", "There is no game with that code.", "No existe una partida con ese código."]
    expired_room() ["Esse convite expirou ou foi cancelado. Peça um novo.", "That invite has expired or was cancelled. Ask for a new one.", "Esa invitación caducó o se canceló. Pide una nueva."]
    own_invite_expired() ["Seu convite expirou. Crie outro.", "Your invite has expired. Create another.", "Tu invitación caducó. Crea otra."]
    game_expired() ["Essa partida expirou e não está mais no servidor.", "That game has expired, and is no longer on the server.", "Esa partida caducó y ya no está en el servidor."]
    full_room() ["Essa partida já tem dois jogadores.", "That game is full: it has its two players.", "Esa partida ya tiene dos jugadores."]
    other_version() ["O servidor não entende esta versão do jogo. Um dos dois precisa ser atualizado.", "The server does not understand this version of the game. One of them needs updating.", "El servidor no entiende esta versión del juego. Hay que actualizar uno de los dos."]
    too_many_tries() ["Tentativas demais. Espere um pouco e tente de novo.", "Too many tries. Wait a little and try again.", "Demasiados intentos. Espera un poco y vuelve a probar."]
    server_full() ["O servidor está lotado. Tente daqui a pouco.", "The server is full. Try again shortly.", "El servidor está lleno. Prueba en un momento."]
    server_down() ["O servidor está indisponível no momento.", "The server is unavailable just now.", "El servidor no está disponible ahora."]
}

impl Language {
    pub fn online_error(self, error: Error) -> String {
        use Refusal as R;
        match error {
            Error::BadCode => self.bad_code(),
            Error::BadLetter => self.bad_letter(),
            Error::OwnInviteExpired => self.own_invite_expired(),
            Error::GameExpired => self.game_expired(),
            Error::BadLink => self.bad_invite(),
            Error::NoServer => self.no_server(),
            Error::Refused(R::Unknown) => self.unknown_room(),
            Error::Refused(R::Expired) => self.expired_room(),
            Error::Refused(R::Full) => self.full_room(),
            Error::Refused(R::Version | R::Rules | R::Malformed | R::TooLong) => {
                self.other_version()
            }
            Error::Refused(R::TooFast | R::TooManyGuesses | R::TooManyRooms) => {
                self.too_many_tries()
            }
            Error::Refused(R::TooManyConnections | R::ServerFull) => self.server_full(),
            Error::Refused(R::Unavailable | R::Rejected) => self.server_down(),
        }
    }
}
