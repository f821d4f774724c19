//! All that is said only of Avalanche.

super::phrases! {
    Avalanche:

    avalanche() ["Avalanche", "Avalanche", "Avalancha"]
    about_avalanche() ["Sem capturas: caiu onde tem semente, pega tudo e continua.", "No captures: end in a pit with seeds, pick them up and sow on.", "Sin capturas: si caes en un hoyo con semillas, tómalas y sigue."]
    balanced_start_option() ["Início justo (equilibrado)", "Fair start (balanced)", "Inicio justo (equilibrado)"]
    balanced_start_dealt() ["Tabuleiro sorteado, equilibrado para os dois.", "A dealt board, balanced for both.", "Tablero sorteado, equilibrado para los dos."]
    won_on_first_turn() ["No início clássico, quem começa ganha de cara.", "The classic start can be won on the first turn.", "El inicio clásico se puede ganar en el primer turno."]

    picked_up(times: u8, stored: u8) ["Continuou {times} {times|vez|vezes} e guardou {stored}.", "{times} {times|pick-up|pick-ups}, {stored} stored.", "Siguió {times} {times|vez|veces} y guardó {stored}."]
    stores(seeds: u8) ["Guarda {seeds} sementes.", "It stores {seeds} seeds.", "Guarda {seeds} semillas."]

    avalanche_goal() ["Você tem uma fileira de seis buracos e o depósito no fim dela. Vence quem guardar mais sementes. Na sua vez, escolha um buraco seu e semeie no sentido anti-horário: o seu depósito recebe uma ao passar, e o do adversário é pulado.", "You own a row of six pits and the store at its end. Whoever stores more seeds wins. On your turn, choose one of your pits and sow counter-clockwise: your store gets one in passing, and your opponent’s is skipped.", "Tienes una fila de seis hoyos y el almacén al final. Gana quien guarde más semillas. En tu turno, elige uno de tus hoyos y siembra en sentido antihorario: tu almacén recibe una al pasar, y el del rival se salta."]
    avalanche_relay() ["Se a última semente cair em um buraco que já tinha sementes, de qualquer lado, você pega todas e continua semeando. A jogada acaba em um buraco vazio ou no seu depósito, que dá jogada extra. Não há capturas.", "If the last seed falls in a pit that already held seeds, on either side, you pick them all up and sow on. The move ends in an empty pit, or in your store, which earns an extra turn. There are no captures.", "Si la última semilla cae en un hoyo que ya tenía semillas, de cualquier lado, las tomas todas y sigues sembrando. La jugada termina en un hoyo vacío o en tu almacén, que da turno extra. No hay capturas."]
    avalanche_ending() ["A partida acaba assim que uma das fileiras fica vazia. Cada um guarda as sementes que sobraram na própria fileira.", "The game ends as soon as either row is empty. Each player stores the seeds left in their own row.", "La partida termina en cuanto una fila queda vacía. Cada uno guarda las semillas que quedan en su propia fila."]
    avalanche_starts() ["Com 4 sementes em cada buraco, quem começa pode vencer sem passar a vez. Por isso o normal é o início justo: um tabuleiro sorteado, que saiu equilibrado nas partidas do computador contra si mesmo. A revanche troca quem começa.", "With 4 seeds in every pit, whoever starts can win without ever passing the turn. So a fair start is the default: a dealt board that came out balanced in the computer’s games against itself. The rematch swaps who starts.", "Con 4 semillas en cada hoyo, quien empieza puede ganar sin ceder el turno. Por eso lo normal es el inicio justo: un tablero sorteado, que salió equilibrado en las partidas de la computadora contra sí misma. La revancha cambia quién empieza."]
    avalanche_tip_turns() ["Procure primeiro as jogadas extras: várias seguidas valem mais do que uma jogada comprida.", "Look for extra turns first: several in a row are worth more than one long move.", "Busca primero los turnos extra: varios seguidos valen más que una jugada larga."]
    avalanche_tip_gaps() ["Buracos vazios param a avalanche. Fuja deles e deixe alguns no caminho do adversário.", "Empty pits stop an avalanche. Avoid ending in them, and leave them in your opponent’s way.", "Los hoyos vacíos detienen la avalancha. Evita caer en ellos, y déjalos en el camino del rival."]
    avalanche_tip_ending() ["Perto do fim, segure as sementes do seu lado: se a outra fileira esvaziar, elas são suas.", "Near the end, keep seeds on your side: if the other row empties, they are yours.", "Cerca del final, retén las semillas de tu lado: si la otra fila se vacía, son tuyas."]

    pick_up_title() ["Pegar e seguir", "Picking up", "Tomar y seguir"]
    pick_up_task() ["Se a última semente cai onde já há sementes, você pega todas e continua. Faça isso acontecer.", "If the last seed falls among other seeds, you pick them all up and sow on. Make that happen.", "Si la última semilla cae donde ya hay otras, las tomas todas y sigues. Haz que pase."]
    pick_up_praise() ["A jogada só parou ao chegar a um buraco vazio.", "The move stopped only when it came to an empty pit.", "La jugada solo paró al llegar a un hoyo vacío."]
    relay_extra_task() ["Terminar no seu depósito dá jogada extra, mesmo depois de pegar sementes no caminho. Ganhe uma.", "Ending in your store earns an extra turn, even after a pick-up on the way. Earn one.", "Terminar en tu almacén da turno extra, aunque tomes semillas por el camino. Gana uno."]
    relay_extra_praise() ["Ao contar, some a semente que acabou de cair.", "When you count, add the seed that has just fallen.", "Al contar, suma la semilla que acaba de caer."]
    far_side_title() ["Do outro lado", "The far side", "Del otro lado"]
    far_side_task() ["Os buracos do adversário também servem. Pegue sementes da fileira dele.", "Your opponent’s pits count too. Pick up seeds from their row.", "Los hoyos del rival también sirven. Toma semillas de su fila."]
    far_side_praise() ["Durante a sua jogada, o tabuleiro inteiro é seu.", "While your move lasts, the whole board is yours.", "Mientras dura tu jugada, todo el tablero es tuyo."]
    twice_title() ["Duas voltas", "Twice round", "Dos vueltas"]
    twice_task() ["Cada passagem pelo seu depósito guarda uma semente. Guarde duas em uma só jogada.", "Each pass over your store keeps a seed. Store two in one move.", "Cada paso por tu almacén guarda una semilla. Guarda dos en una sola jugada."]
    twice_praise() ["Quanto mais longa a avalanche, mais você guarda.", "The longer the avalanche, the more you store.", "Cuanto más larga la avalancha, más guardas."]
    round_trip_title() ["Volta completa", "All the way round", "Vuelta completa"]
    round_trip_task() ["Ache a jogada que passa pelo outro lado e volta para terminar no seu depósito.", "Find the move that crosses the far side and comes back to end in your store.", "Busca la jugada que pasa por el otro lado y vuelve para terminar en tu almacén."]
    round_trip_praise() ["Sementes guardadas e mais uma vez para jogar. Agora você sabe jogar!", "Seeds stored, and another turn. Now you know how to play!", "Semillas guardadas y otro turno. ¡Ya sabes jugar!"]
    stopped_in_empty_pit() ["A jogada parou no buraco marcado, que estava vazio.", "The move stopped in the marked pit, which was empty.", "La jugada paró en el hoyo marcado, que estaba vacío."]
    stopped_in_store() ["A jogada parou cedo demais, no seu depósito.", "The move stopped too soon, in your store.", "La jugada paró demasiado pronto, en tu almacén."]
}
