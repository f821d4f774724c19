//! The help, which the game shows in a sheet and the web page carries below the board.

use super::Phrase;

pub struct Section {
    pub title: Phrase,
    pub paragraphs: &'static [Phrase],
}

pub const HELP: &[Section] = &[
    Section {
        title: Phrase(["O que é Mancala", "What Mancala is", "Qué es Mancala"]),
        paragraphs: &[Phrase([
            "Mancala é uma família de jogos de semear. Estão entre os mais antigos do mundo e são jogados há séculos na África e na Ásia. Este é o Kalah: você aprende em um minuto, e não depende de sorte. No Início tem mais dois: Awelé e Avalanche.",
            "Mancala is a family of sowing games, among the oldest board games in the world, played for centuries across Africa and Asia. This one is Kalah: it takes a minute to learn, and there is no luck in it. Home has two more: Oware and Avalanche.",
            "Mancala es una familia de juegos de siembra, de los juegos de mesa más antiguos del mundo, que se juega desde hace siglos en África y Asia. Esta es la variante Kalah: se aprende en un minuto y no hay azar. En Inicio hay dos más: Oware y Avalancha.",
        ])],
    },
    Section {
        title: Phrase(["Como jogar", "How to play", "Cómo jugar"]),
        paragraphs: &[
            Phrase([
                "Você tem uma fileira de seis buracos e o depósito no fim dela: a fileira de baixo ou, com o celular em pé, a da esquerda. Vence quem guardar mais sementes no depósito.",
                "You own a row of six pits and the store at its end: the bottom row or, on an upright phone, the left one. Whoever gathers more seeds in their store wins.",
                "Tienes una fila de seis hoyos y el almacén al final: la fila de abajo o, con el teléfono en vertical, la de la izquierda. Gana quien guarde más semillas en su almacén.",
            ]),
            Phrase([
                "Na sua vez, escolha um buraco seu. As sementes dele caem uma a uma nos buracos seguintes, no sentido das setas (anti-horário). Seu depósito também ganha uma. O do adversário, não.",
                "On your turn, choose one of your pits. Its seeds are sown one by one, counter-clockwise. Your store gets one in passing; your opponent’s is skipped.",
                "En tu turno, elige uno de tus hoyos. Sus semillas se siembran una a una, en sentido antihorario. Tu almacén recibe una al pasar; el del rival se salta.",
            ]),
            Phrase([
                "Jogada extra: se a última semente cair no seu depósito, você joga de novo.",
                "Extra turn: if the last seed falls in your store, you move again.",
                "Turno extra: si la última semilla cae en tu almacén, vuelves a jugar.",
            ]),
            Phrase([
                "Captura: se a última semente cair num buraco vazio do seu lado, e o buraco da frente tiver sementes, vai tudo para o seu depósito.",
                "Capture: if the last seed falls in an empty pit of yours and the pit opposite has seeds, that seed and all those opposite go to your store.",
                "Captura: si la última semilla cae en un hoyo vacío tuyo y hay semillas en el de enfrente, esa semilla y todas las de enfrente van a tu almacén.",
            ]),
            Phrase([
                "A partida acaba assim que uma das fileiras fica vazia. Cada um guarda as sementes que sobraram na própria fileira.",
                "The game ends as soon as either row is empty. Each player stores the seeds left in their own row.",
                "La partida termina en cuanto una fila queda vacía. Cada uno guarda las semillas que quedan en su propia fila.",
            ]),
        ],
    },
    Section {
        title: Phrase(["Detalhes das regras", "Finer points", "Detalles de las reglas"]),
        paragraphs: &[
            Phrase([
                "Se a semeadura der a volta no tabuleiro, o buraco de onde ela saiu também recebe semente. Um buraco com exatamente 13 termina nele mesmo e, por isso, captura.",
                "If a sowing goes all the way round, the pit that it left gets a seed too. A pit of exactly 13 ends in itself, and so captures.",
                "Si la siembra da la vuelta entera, el hoyo del que salió también recibe semilla. Un hoyo con 13 exactas termina en sí mismo y, por eso, captura.",
            ]),
            Phrase([
                "Nas regras padrão, cada buraco começa com 4 sementes, não há captura se o buraco em frente estiver vazio, e 24 a 24 é empate. As regras da casa permitem de 3 a 6 sementes e a captura vazia, em que a última semente vai para o depósito mesmo sem nada em frente.",
                "Under the standard rules each pit starts with 4 seeds, nothing is captured when the pit opposite is empty, and 24 to 24 is a draw. House rules allow 3 to 6 seeds, and empty capture, in which the last seed is stored even with nothing opposite.",
                "Con las reglas estándar cada hoyo empieza con 4 semillas, no hay captura si el hoyo de enfrente está vacío, y 24 a 24 es empate. Las reglas de la casa permiten de 3 a 6 semillas y la captura vacía, en la que la última semilla se guarda aunque no haya nada enfrente.",
            ]),
            Phrase([
                "No tabuleiro clássico, quem começa vence se não errar. O início justo sorteia um tabuleiro que dá empate se ninguém errar. A revanche repete esse tabuleiro com os lados trocados, e a seguinte sorteia outro.",
                "On the classic board, whoever starts wins if they make no mistake. A fair start deals a board that is a draw if nobody errs. The rematch plays that board again with the sides swapped, and the next one deals another.",
                "En el tablero clásico, quien empieza gana si no se equivoca. El inicio justo sortea un tablero que da empate si nadie falla. La revancha repite ese tablero con los lados cambiados, y la siguiente sortea otro.",
            ]),
        ],
    },
    Section {
        title: Phrase(["Estratégia", "Strategy", "Estrategia"]),
        paragraphs: &[
            Phrase([
                "Conte os passos até o depósito: se o buraco tiver esse tanto de sementes, dá jogada extra. Se tiver mais de um assim, comece pelo mais perto do depósito, para um não estragar o outro.",
                "A pit whose count equals its distance to the store gives an extra turn. If you have several, start with the one nearest the store, so that one does not spoil another.",
                "Un hoyo con tantas semillas como su distancia al almacén da turno extra. Si hay varios, empieza por el más cercano al almacén, para que uno no estropee otro.",
            ]),
            Phrase([
                "Buracos vazios são armadilhas, dos dois lados. Antes de jogar, veja quais das suas sementes estão em frente a um buraco vazio do adversário.",
                "Empty pits are traps, on both sides. Before you move, see which of your seeds face an empty pit of your opponent’s.",
                "Los hoyos vacíos son trampas, en ambos lados. Antes de jugar, mira cuáles de tus semillas están frente a un hoyo vacío del rival.",
            ]),
            Phrase([
                "Monte grande chama captura, mas, quando você joga, ele enche a fileira do adversário. Escolha bem a hora.",
                "A big pile is a target, but sowing it feeds your opponent’s row. Pick your moment.",
                "Un montón grande es un blanco, pero sembrarlo alimenta la fila del rival. Elige bien el momento.",
            ]),
            Phrase([
                "Segurar sementes longe do depósito pode ganhar o final: se o adversário ficar sem jogadas primeiro, elas são todas suas.",
                "Seeds hoarded far from the store can win the ending: if your opponent runs out first, they are all yours.",
                "Las semillas reservadas lejos del almacén pueden ganar el final: si el rival se queda sin jugadas antes, son todas tuyas.",
            ]),
            Phrase([
                "Mais da metade das sementes garante a vitória: 25, nas regras padrão. Aí você pode jogar até o fim ou tocar em Terminar logo.",
                "More than half of the seeds wins: 25, under the standard rules. You can then play on, or choose Finish now.",
                "Más de la mitad de las semillas asegura la victoria: 25, con las reglas estándar. Entonces puedes seguir hasta el final o tocar Terminar ya.",
            ]),
        ],
    },
    Section {
        title: Phrase(["Controles", "Controls", "Controles"]),
        paragraphs: &[
            Phrase([
                "Toque ou clique em um buraco para jogar. Segure ou passe o mouse para ver onde as sementes vão cair; deslize para fora para desistir. Um toque durante a animação pula para o fim dela.",
                "Tap or click a pit to play it. Hold or hover to see where its seeds will land; slide off to cancel. A tap during an animation skips it.",
                "Toca o haz clic en un hoyo para jugarlo. Mantén pulsado o pasa el ratón para ver dónde caerán las semillas; desliza hacia fuera para cancelar. Un toque durante la animación la salta.",
            ]),
            Phrase([
                "No teclado: 1 a 6 jogam um buraco (o 6 fica ao lado do depósito); as setas e Tab escolhem; Enter confirma; U desfaz; H dá uma dica; N abre uma nova partida; M liga e desliga o som; Esc fecha ou volta.",
                "Keys: 1 to 6 play a pit (6 is next to the store); the arrows and Tab choose; Enter confirms; U undoes; H gives a hint; N opens a new game; M turns the sound on and off; Esc closes or goes back.",
                "Con teclado: 1 a 6 juegan un hoyo (el 6 está junto al almacén); las flechas y Tab eligen; Enter confirma; U deshace; H da una pista; N abre una partida nueva; M activa y silencia el sonido; Esc cierra o vuelve.",
            ]),
        ],
    },
    Section {
        title: Phrase(["Perguntas frequentes", "Common questions", "Preguntas frecuentes"]),
        paragraphs: &[
            Phrase([
                "Para que lado se semeia? Sempre no sentido anti-horário, seguindo as setas do tabuleiro.",
                "Which way do seeds go? Always counter-clockwise, following the arrows on the board.",
                "¿Hacia dónde se siembra? Siempre en sentido antihorario, siguiendo las flechas del tablero.",
            ]),
            Phrase([
                "Por que a partida acabou se eu ainda tinha sementes? Porque a fileira do adversário ficou vazia. As suas foram para o seu depósito.",
                "Why did the game end while I still had seeds? Because your opponent’s row was empty. Yours went to your store.",
                "¿Por qué terminó la partida si aún tenía semillas? Porque la fila del rival quedó vacía. Las tuyas fueron a tu almacén.",
            ]),
            Phrase([
                "Dá para capturar caindo do lado do adversário? Não. A última semente tem que cair em um buraco vazio da sua fileira.",
                "Can I capture by landing on the far side? No. The last seed must fall in an empty pit of your own row.",
                "¿Se puede capturar al caer en el lado del rival? No. La última semilla debe caer en un hoyo vacío de tu fila.",
            ]),
            Phrase([
                "O nível Difícil é muito forte? No Kalah, ele pensa pelo menos dez jogadas à frente e quase não erra. O Perfeito, nas regras padrão, nunca deixa escapar uma vitória ou um empate: para ganhar dele, você precisa começar, no tabuleiro clássico, e não errar.",
                "How strong is Hard? In Kalah it looks at least ten moves ahead and seldom errs. Perfect, under the standard rules, never lets a win or a draw slip: to beat it you must move first, on the classic board, and make no mistake.",
                "¿Qué tan fuerte es el nivel Difícil? En Kalah calcula al menos diez jugadas y casi no falla. El Perfecto, con las reglas estándar, nunca deja escapar una victoria ni un empate: para ganarle debes empezar tú, en el tablero clásico, y no equivocarte.",
            ]),
            Phrase([
                "A partida fica salva? Sim, a cada jogada, no seu aparelho. Pode fechar e continuar depois.",
                "Is my game saved? Yes, at every move, on your own device. Close it and carry on later.",
                "¿Se guarda la partida? Sí, en cada jugada, en tu dispositivo. Puedes cerrar y seguir después.",
            ]),
            Phrase([
                "Funciona no celular? Sim, em pé ou deitado. Adicione à tela inicial para jogar até sem internet.",
                "Does it work on a phone? Yes, upright or sideways. Add it to your home screen to play even without a connection.",
                "¿Funciona en el teléfono? Sí, en vertical u horizontal. Añádelo a la pantalla de inicio para jugar incluso sin conexión.",
            ]),
            Phrase([
                "Dá para jogar online? Sim. Em Nova partida, abra Online e convide alguém por link ou código, ou entre em uma partida rápida. Os três jogos têm relógio e ranking, sem cadastro e sem bate-papo. Ali também dá para criar um torneio para uma turma.",
                "Can I play online? Yes. Under New game, open Online and invite someone by link or code, or take a quick match. All three games have clocks and ratings, with no sign-up and no chat. You can also run a tournament for a class there.",
                "¿Se puede jugar en línea? Sí. En Nueva partida, abre En línea e invita a alguien con un enlace o un código, o entra en una partida rápida. Los tres juegos tienen reloj y ranking, sin registro y sin chat. Allí también puedes crear un torneo para una clase.",
            ]),
            Phrase([
                "É grátis? Totalmente: sem anúncios, sem cadastro e sem rastreadores.",
                "Is it free? Entirely: no ads, no account and no trackers.",
                "¿Es gratis? Del todo: sin anuncios, sin cuenta y sin rastreadores.",
            ]),
        ],
    },
];
