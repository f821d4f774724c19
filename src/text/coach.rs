//! What the coach says: hints, lessons, puzzles, the review and the analysis board.

use super::Language;
use crate::coach::{Grade, Hint, Lesson, Price, Prospect, Reason, Slip, Value};
use crate::rules::Pit;

super::template::phrases! {
    learn() ["Aprender", "Learn", "Aprender"]
    tutorial() ["Tutorial", "Tutorial", "Tutorial"]
    offer_tutorial() ["Aprender a jogar", "Learn to play", "Aprender a jugar"]
    about_tutorial(done: u32, all: usize) ["{done} de {all} lições curtas", "{done} of {all} short lessons", "{done} de {all} lecciones cortas"]
    about_help() ["Regras, estratégia e perguntas", "Rules, strategy and questions", "Reglas, estrategia y preguntas"]
    daily_puzzle() ["Desafio do dia", "Daily puzzle", "Reto del día"]
    about_daily() ["O mesmo para todo mundo", "The same for everyone", "El mismo para todos"]
    daily_done() ["Resolvido. Amanhã tem outro!", "Solved. Another tomorrow!", "Resuelto. ¡Mañana hay otro!"]
    puzzles() ["Mais desafios", "More puzzles", "Más retos"]
    puzzles_of(grade: &str, done: usize, all: usize) ["Desafios, nível {grade}: {done} de {all}", "{grade} puzzles: {done} of {all}", "Retos, nivel {grade}: {done} de {all}"]
    analysis_board() ["Tabuleiro de análise", "Analysis board", "Tablero de análisis"]
    about_analysis() ["O valor de cada buraco", "What each pit is worth", "Lo que vale cada hoyo"]
    history() ["Histórico", "History", "Historial"]
    about_history() ["Revise suas últimas 50 partidas", "Review your last 50 games", "Revisa tus últimas 50 partidas"]
    no_history() ["Termine uma partida e ela aparece aqui, pronta para revisar.", "Finish a game and it will be here, ready to review.", "Termina una partida y aparecerá aquí, lista para revisar."]
    a_win() ["Vitória", "Win", "Victoria"]
    a_loss() ["Derrota", "Loss", "Derrota"]

    hint() ["Dica", "Hint", "Pista"]
    seeking_hint() ["Procurando a melhor jogada…", "Looking for the best move…", "Buscando la mejor jugada…"]
    best_move() ["Melhor jogada", "Best move", "Mejor jugada"]
    try_pit(pit: Pit) ["Jogue o buraco da estrela (o {pit}º).", "Play the starred pit (number {pit}).", "Juega el hoyo de la estrella (el {pit}º)."]
    only_move() ["É a única jogada.", "It is the only move.", "Es la única jugada."]
    earns_extra_turn() ["Dá jogada extra.", "It earns an extra turn.", "Da turno extra."]
    captures(seeds: u8) ["Captura {seeds} {seeds|semente|sementes}.", "It captures {seeds} {seeds|seed|seeds}.", "Captura {seeds} {seeds|semilla|semillas}."]
    rescues(seeds: u8) ["Salva {seeds} sementes ameaçadas.", "It rescues {seeds} threatened seeds.", "Salva {seeds} semillas amenazadas."]
    wins_by(seeds: u8) ["Força a vitória por {seeds}.", "It forces a win by {seeds}.", "Fuerza la victoria por {seeds}."]
    wins_by_at_least(seeds: u8) ["Força a vitória por {seeds} ou mais.", "It forces a win by {seeds} or more.", "Fuerza la victoria por {seeds} o más."]
    holds_draw() ["Garante o empate.", "It holds the draw.", "Asegura el empate."]
    loses_least(seeds: u8) ["É a que menos perde ({seeds}) se o outro lado não errar.", "It loses least ({seeds}) against best play.", "Es la que menos pierde ({seeds}) si el rival no falla."]
    loses_by(seeds: u8) ["Perde por {seeds} se o outro não errar.", "It loses by {seeds} against best play.", "Pierde por {seeds} si el rival no falla."]
    loses() ["Perde se o outro não errar.", "It loses against best play.", "Pierde si el rival no falla."]
    looks_best() ["Parece a melhor.", "It looks best.", "Parece la mejor."]

    sowing_title() ["Semear", "Sowing", "Sembrar"]
    sowing_task() ["As sementes saem uma a uma, seguindo as setas. Escolha um buraco que alcance o seu depósito, o marcado.", "Seeds leave one by one, following the arrows. Choose a pit that reaches your store, the marked one.", "Las semillas salen una a una, siguiendo las flechas. Elige un hoyo que llegue a tu almacén, el marcado."]
    sowing_praise() ["Cada semente no seu depósito é um ponto. Quem guardar mais vence.", "Each seed in your store is a point. Whoever stores more wins.", "Cada semilla en tu almacén es un punto. Gana quien guarde más."]
    extra_task() ["Se a última semente cair no seu depósito, você joga de novo. Ache o buraco com a conta certa.", "If the last seed falls in your store, you move again. Find the pit with just the right count.", "Si la última semilla cae en tu almacén, vuelves a jugar. Busca el hoyo con la cuenta justa."]
    extra_praise() ["As sementes eram tantas quanto os passos até o depósito.", "It held as many seeds as there are steps to the store.", "Tenía tantas semillas como pasos hasta el almacén."]
    chain_title() ["Em sequência", "A chain", "En cadena"]
    chain_task(turns: usize) ["Ganhe {turns} jogadas extras seguidas. A ordem importa!", "Earn {turns} extra turns in a row. The order matters!", "Gana {turns} turnos extra seguidos. ¡El orden importa!"]
    chain_praise() ["Começando pelo mais perto do depósito, um não estraga o outro.", "Start nearest the store, and one does not spoil another.", "Si empiezas junto al almacén, uno no estropea otro."]
    capture_title() ["Capturar", "Capturing", "Capturar"]
    capture_task() ["Termine em um buraco vazio seu para levar as sementes que estão em frente. Faça uma captura.", "End in an empty pit of yours to take the seeds opposite. Make a capture.", "Termina en un hoyo vacío tuyo para llevarte las semillas de enfrente. Haz una captura."]
    capture_praise() ["A última semente e todas as da frente foram para o seu depósito.", "The last seed and all those opposite went to your store.", "La última semilla y todas las de enfrente fueron a tu almacén."]
    defence_title() ["Defender", "Defending", "Defender"]
    defence_task() ["O adversário ameaça capturar o monte marcado. Não deixe nada para ele capturar.", "Your opponent threatens to capture the marked pile. Leave them nothing to capture.", "El rival amenaza con capturar el montón marcado. No le dejes nada que capturar."]
    defence_praise() ["Antes de jogar, olhe sempre os buracos vazios do adversário.", "Before you move, always look at your opponent’s empty pits.", "Antes de jugar, mira siempre los hoyos vacíos del rival."]
    ending_title() ["O final", "The ending", "El final"]
    ending_task() ["Quando uma fileira esvazia, cada um fica com o que tem. A do adversário vai esvaziar: não dê sementes a ele.", "When a row is empty, each side keeps what it has. Theirs is about to empty: give them no seeds.", "Cuando una fila se vacía, cada uno se queda lo suyo. La del rival va a vaciarse: no le des semillas."]
    ending_praise() ["As sementes poupadas viraram o jogo. Agora você sabe jogar!", "The seeds that you kept won the game. Now you know how to play!", "Las semillas guardadas ganaron la partida. ¡Ya sabes jugar!"]
    marked() ["Marcado", "Marked", "Marcado"]
    well_done() ["Muito bem!", "Well done!", "¡Muy bien!"]
    not_quite() ["Ainda não", "Not quite", "Todavía no"]
    try_again() ["Tentar de novo", "Try again", "Probar otra vez"]
    next() ["Próxima", "Next", "Siguiente"]
    go_on() ["Seguir", "Next", "Seguir"]
    restart() ["Recomeçar", "Restart", "Reiniciar"]
    fell_short(seeds: u8, needed: u8) ["Faltou: o depósito estava a {needed} passos, e o buraco tinha só {seeds}.", "Too short: the store was {needed} steps away, and the pit held only {seeds}.", "Faltó: el almacén estaba a {needed} pasos, y el hoyo tenía solo {seeds}."]
    went_past(seeds: u8, needed: u8) ["Passou: o depósito estava a {needed} {needed|passo|passos}, e o buraco tinha {seeds}.", "Too far: the store was {needed} {needed|step|steps} away, and the pit held {seeds}.", "Te pasaste: el almacén estaba a {needed} {needed|paso|pasos}, y el hoyo tenía {seeds}."]
    spoiled() ["Deu jogada extra, mas estragou a conta do buraco marcado.", "That earns an extra turn, but spoils the count of the marked pit.", "Da turno extra, pero estropea la cuenta del hoyo marcado."]
    not_empty() ["A última semente caiu em um buraco que não estava vazio.", "The last seed fell in a pit that was not empty.", "La última semilla cayó en un hoyo que no estaba vacío."]
    nothing_opposite() ["O buraco estava vazio, mas não havia nada em frente.", "The pit was empty, but there was nothing opposite.", "El hoyo estaba vacío, pero no había nada enfrente."]
    outside_row() ["A última semente caiu fora da sua fileira.", "The last seed fell outside your row.", "La última semilla cayó fuera de tu fila."]
    exposed(seeds: u8) ["O adversário ainda captura {seeds} no buraco marcado.", "Your opponent can still capture {seeds} from the marked pit.", "El rival aún captura {seeds} en el hoyo marcado."]
    gave_away(seeds: u8) ["Você deu {seeds} {seeds|semente|sementes} ao adversário, e a partida continua.", "You gave your opponent {seeds} {seeds|seed|seeds}, so the game goes on.", "Le diste {seeds} {seeds|semilla|semillas} al rival, y la partida sigue."]
    does_not_win() ["Com essa jogada, o adversário consegue escapar.", "After that move, your opponent can escape.", "Con esa jugada, el rival puede escapar."]

    puzzle_title(number: u16, grade: &str) ["Desafio {number} · {grade}", "Puzzle {number} · {grade}", "Reto {number} · {grade}"]
    puzzle_task() ["Jogue e vença. A cada passo, só uma jogada serve.", "Play and win. At each step, only one move will do.", "Juega y gana. En cada paso solo sirve una jugada."]
    puzzle_go_on() ["Isso! Agora ache a próxima.", "Yes! Now find the next.", "¡Eso es! Ahora busca la siguiente."]
    puzzle_solved() ["Resolvido: mais da metade das sementes é sua.", "Solved: more than half of the seeds are yours.", "Resuelto: más de la mitad de las semillas es tuya."]

    review() ["Revisar", "Review", "Revisar"]
    review_title() ["Revisão", "Review", "Revisión"]
    reviewing(percent: u8) ["Calculando… {percent}%", "Working… {percent}%", "Calculando… {percent}%"]
    reviewing_only() ["Isto é uma revisão. Escolha uma jogada e use Tentar para jogar a partir dela.", "This is a review. Step to a move and use Retry to play from it.", "Esto es una revisión. Elige una jugada y usa Probar para jugar desde ahí."]
    turned_at(number: usize) ["O resultado mudou de mãos na jogada {number}.", "The result changed hands at move {number}.", "El resultado cambió de manos en la jugada {number}."]
    seems_turned_at(number: usize) ["Pela estimativa, o resultado mudou de mãos na jogada {number}.", "By estimate, the result changed hands at move {number}.", "Según la estimación, el resultado cambió en la jugada {number}."]
    never_turned() ["O resultado nunca mudou de mãos.", "The result never changed hands.", "El resultado nunca cambió de manos."]
    seems_never_turned() ["Pela estimativa, o resultado nunca mudou de mãos.", "By estimate, the result never changed hands.", "Según la estimación, el resultado nunca cambió."]
    turned_here() ["A virada!", "The turning point!", "¡Jugada clave!"]
    seems_turned_here() ["Provável virada.", "Likely turning point.", "Posible jugada clave."]
    turning_point() ["Ver a virada", "Turning point", "Jugada clave"]
    costliest(number: usize) ["A jogada que mais custou foi a {number}.", "The costliest move was number {number}.", "La jugada más cara fue la {number}."]
    see_costliest() ["Maior erro", "Worst move", "Peor jugada"]
    move_of(number: usize, all: usize) ["Jogada {number} de {all}", "Move {number} of {all}", "Jugada {number} de {all}"]
    move_played() ["Jogada feita", "The move played", "Jugada hecha"]
    was_best(name: &str, pit: Pit) ["{name}: buraco {pit}, a melhor jogada.", "{name}: pit {pit}, the best move.", "{name}: hoyo {pit}, la mejor jugada."]
    seems_best(name: &str, pit: Pit) ["{name}: buraco {pit}. Parece a melhor (estimativa).", "{name}: pit {pit}. It looks best (an estimate).", "{name}: hoyo {pit}. Parece la mejor (estimación)."]
    cost(name: &str, pit: Pit, seeds: i8) ["{name}: o buraco {pit} custou {seeds} {seeds|semente|sementes}.", "{name}: pit {pit} cost {seeds} {seeds|seed|seeds}.", "{name}: el hoyo {pit} costó {seeds} {seeds|semilla|semillas}."]
    seems_to_cost(name: &str, pit: Pit, seeds: i8) ["{name}: o buraco {pit} custou cerca de {seeds} (estimativa).", "{name}: pit {pit} cost about {seeds} (an estimate).", "{name}: el hoyo {pit} costó cerca de {seeds} (estimación)."]
    better(pit: Pit) ["Melhor: o {pit}.", "Better: pit {pit}.", "Mejor: el {pit}."]
    previous() ["Anterior", "Previous", "Anterior"]
    retry() ["Tentar", "Retry", "Probar"]
    retry_name() ["Tentar de novo a partir daqui", "Retry: try again from here", "Probar otra vez desde aquí"]
    send() ["Enviar", "Share", "Enviar"]
    about_sharing() ["O link leva tudo dentro dele, sem depender de servidor.", "The link holds it all, and needs no server.", "El enlace lo lleva todo dentro, sin depender de un servidor."]
    chart_name(exact: usize, all: usize) ["Gráfico da vantagem a cada jogada: {exact} de {all} valores são exatos", "Chart of the margin at each move: {exact} of {all} values are exact", "Gráfico de la ventaja en cada jugada: {exact} de {all} valores son exactos"]
    chart_key() ["Cheio: exato · Vazado: estimativa", "Solid: exact · Hollow: estimate", "Lleno: exacto · Hueco: estimación"]

    edit() ["Montar", "Set up", "Armar"]
    lines() ["Linhas", "Lines", "Líneas"]
    about_lines() ["A diferença final de sementes, com os dois jogando o melhor, e a sequência de jogadas extras de cada buraco (o 6 fica ao lado do depósito).", "The final margin in seeds under best play by both, and each pit’s chain of extra turns (pit 6 is next to the store).", "La diferencia final de semillas si ambos juegan lo mejor, y la cadena de turnos extra de cada hoyo (el 6 está junto al almacén)."]
    best_line(chain: &str, margin: &str) ["Melhor: {chain}. {margin}.", "Best: {chain}. {margin}.", "Mejor: {chain}. {margin}."]
    likely_line(chain: &str, margin: &str) ["Parece melhor: {chain}. {margin}.", "Looks best: {chain}. {margin}.", "Parece mejor: {chain}. {margin}."]
    lone_pit(pit: Pit) ["buraco {pit}", "pit {pit}", "hoyo {pit}"]
    pit_and_then(pit: Pit, rest: &str) ["buraco {pit}, depois {rest}", "pit {pit}, then {rest}", "hoyo {pit}, luego {rest}"]
    ahead(seeds: u8) ["Vence por {seeds}", "Wins by {seeds}", "Gana por {seeds}"]
    behind(seeds: u8) ["Perde por {seeds}", "Loses by {seeds}", "Pierde por {seeds}"]
    estimate(margin: &str) ["Estimativa: {margin}", "Estimate: {margin}", "Estimación: {margin}"]
    setting_up() ["Monte a posição", "Set up a position", "Arma la posición"]
    about_setting_up(total: u8) ["Escolha um buraco ou depósito e ajuste as sementes. Total: {total}.", "Choose a pit or store and adjust its seeds. Total: {total}.", "Elige un hoyo o almacén y ajusta sus semillas. Total: {total}."]
    chosen() ["Escolhido", "Chosen", "Elegido"]
    take_seed() ["Tirar", "Remove", "Quitar"]
    add_seed() ["Pôr", "Add", "Poner"]
    swap_turn() ["Vez", "Turn", "Turno"]
    swap_turn_name() ["Trocar a vez", "Swap the turn", "Cambiar el turno"]
    type_in() ["Digitar", "Type", "Escribir"]
    position_label() ["Posição ou link", "Position or link", "Posición o enlace"]
    about_position() ["Os 6 buracos e o depósito do Jogador 1, depois os do Jogador 2, e de quem é a vez (S para o 1, N para o 2). Exemplo: 4,4,4,4,4,4,0,4,4,4,4,4,4,0\u{a0}S", "Player 1’s 6 pits and store, then Player 2’s, then who moves (S for 1, N for 2). For example: 4,4,4,4,4,4,0,4,4,4,4,4,4,0\u{a0}S", "Los 6 hoyos y el almacén del Jugador 1, luego los del Jugador 2, y quién juega (S para el 1, N para el 2). Ejemplo: 4,4,4,4,4,4,0,4,4,4,4,4,4,0\u{a0}S"]
    open() ["Abrir", "Open", "Abrir"]
    impossible(cause: &str) ["Posição impossível: {cause}.", "Impossible position: {cause}.", "Posición imposible: {cause}."]
    empty_row() ["uma fileira está vazia, então a partida já teria acabado", "a row is empty, so the game would be over", "una fila está vacía, así que la partida ya habría terminado"]
}

impl Language {
    pub fn hint_text(self, hint: Hint) -> String {
        let reason = hint.reason.map(|reason| match reason {
            Reason::OnlyMove => self.only_move(),
            Reason::ExtraTurn => self.earns_extra_turn(),
            Reason::Capture(seeds) => self.captures(seeds),
            Reason::Rescue { seeds, .. } => self.rescues(seeds),
        });
        // A move with no reason that the player can see is explained by how it compares.
        let reason = reason.or_else(|| {
            matches!(hint.prospect, Prospect::Loses | Prospect::LooksBest)
                .then(|| self.looks_best())
        });
        let outcome = match hint.prospect {
            Prospect::WinsBy(seeds) => Some(self.wins_by(seeds)),
            Prospect::WinsByAtLeast(seeds) => Some(self.wins_by_at_least(seeds)),
            Prospect::HoldsDraw => Some(self.holds_draw()),
            Prospect::LosesLeast(seeds) if reason.is_none() => Some(self.loses_least(seeds)),
            Prospect::LosesLeast(seeds) => Some(self.loses_by(seeds)),
            Prospect::Loses => Some(self.loses()),
            Prospect::LooksBest => None,
        };
        [Some(self.try_pit(hint.pit)), reason, outcome]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The title, the task, and what is said when it is done.
    pub fn lesson(self, lesson: Lesson) -> [String; 3] {
        match lesson {
            Lesson::Sowing => [self.sowing_title(), self.sowing_task(), self.sowing_praise()],
            Lesson::ExtraTurn => [self.extra_turn(), self.extra_task(), self.extra_praise()],
            Lesson::Chain => {
                [self.chain_title(), self.chain_task(Lesson::CHAIN), self.chain_praise()]
            }
            Lesson::Capture => [self.capture_title(), self.capture_task(), self.capture_praise()],
            Lesson::Defence => [self.defence_title(), self.defence_task(), self.defence_praise()],
            Lesson::Ending => [self.ending_title(), self.ending_task(), self.ending_praise()],
        }
    }

    pub fn slip(self, slip: Slip) -> String {
        match slip {
            Slip::FellShort { seeds, needed, .. } => self.fell_short(seeds, needed),
            Slip::WentPast { seeds, needed, .. } => self.went_past(seeds, needed),
            Slip::Spoiled(_) => self.spoiled(),
            Slip::NotEmpty(_) => self.not_empty(),
            Slip::NothingOpposite(_) => self.nothing_opposite(),
            Slip::OutsideRow(_) => self.outside_row(),
            Slip::Exposed(threat) => self.exposed(threat.seeds),
            Slip::GaveAway(seeds) => self.gave_away(seeds),
            Slip::DoesNotWin => self.does_not_win(),
        }
    }

    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::Easy => self.easy(),
            Grade::Medium => self.medium(),
            Grade::Hard => self.hard(),
        }
    }

    pub fn price(self, name: &str, price: Price) -> String {
        let verdict = match price.lost {
            Value::Exact(0) => self.was_best(name, price.pit),
            Value::Estimate(0) => self.seems_best(name, price.pit),
            Value::Exact(seeds) => self.cost(name, price.pit, seeds),
            Value::Estimate(seeds) => self.seems_to_cost(name, price.pit, seeds),
        };
        price.better.map_or(verdict.clone(), |pit| format!("{verdict} {}", self.better(pit)))
    }

    pub fn chain(self, pits: &[Pit]) -> String {
        match pits {
            [] => String::new(),
            [pit] => self.lone_pit(*pit),
            [pit, rest @ ..] => self.pit_and_then(
                *pit,
                &rest.iter().map(Pit::to_string).collect::<Vec<_>>().join(", "),
            ),
        }
    }

    /// Only a proven value is called a win, a loss or a draw.
    pub fn margin(self, value: Value) -> String {
        match value {
            Value::Exact(0) => self.draw(),
            Value::Exact(seeds @ 1..) => self.ahead(seeds.unsigned_abs()),
            Value::Exact(seeds) => self.behind(seeds.unsigned_abs()),
            Value::Estimate(seeds) => self.estimate(&signed(seeds)),
        }
    }
}

fn signed(seeds: i8) -> String {
    let sign = ["−", "", "+"][(seeds.signum() + 1) as usize];
    format!("{sign}{}", seeds.unsigned_abs())
}

/// A value as a bare number, with a question mark if it is an estimate.
pub fn figure(value: Value) -> String {
    signed(value.seeds()) + if value.is_exact() { "" } else { "?" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::HintSearch;
    use crate::engine::Engine;
    use crate::rules::Ruleset;

    fn hint_in(position: &str) -> String {
        let mut search = HintSearch::new(Ruleset::STANDARD, position.parse().unwrap()).unwrap();
        let mut engine = Engine::new(vec![0; 1 << 16]);
        let hint = std::iter::repeat_with(|| search.step(&mut engine, 5000)).flatten().next();
        Language::English.hint_text(hint.unwrap())
    }

    #[test]
    fn a_hint_in_a_lost_position_says_that_it_is_lost() {
        for (position, reason) in [
            ("0,0,0,1,2,1,5,3,3,3,0,0,0,30 S", "extra turn"),
            ("1,0,0,0,0,0,5,3,3,3,0,0,0,30 S", "only move"),
            ("1,0,0,0,0,3,5,3,0,0,0,4,0,30 S", "captures"),
        ] {
            let hint = hint_in(position);
            assert!(hint.contains(reason) && hint.contains("It loses by"), "{position}: {hint}");
        }
    }
}
