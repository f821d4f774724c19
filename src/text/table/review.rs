//! The review's verdict, its moments and its list of moves.

use crate::rules::Pit;

super::phrases! {
    Review:
    accuracy() ["Precisão", "Accuracy", "Precisión"]
    best_moves() ["Melhores", "Best moves", "Mejores"]
    slips() ["Deslizes", "Slips", "Descuidos"]
    blunders() ["Erros feios", "Blunders", "Errores graves"]
    a_slip() ["Deslize", "Slip", "Descuido"]
    a_blunder() ["Erro feio", "Blunder", "Error grave"]
    about(amount: &str) ["cerca de {amount}", "about {amount}", "cerca de {amount}"]
    estimates_key() ["~ quer dizer que é um palpite", "~ marks an estimate", "~ indica una estimación"]
    no_moments() ["Nenhum erro à vista nesta partida. Mandou bem!", "No mistake stands out in this game. Well played!", "Ningún error a la vista en esta partida. ¡Bien jugado!"]
    turned_in_opening() ["A abertura é difícil para todo mundo. Veja o que dá para aprender.", "Openings are hard for everyone. Here is what there is to learn.", "La apertura es difícil para todos. Mira qué se puede aprender."]
    only_theory() ["Só um computador veria isso.", "Only a computer would see that.", "Solo una computadora lo vería."]
    summary() ["Resumo", "Verdict", "Resumen"]
    moves() ["Jogadas", "Moves", "Jugadas"]
    moves_key() ["+ é jogada extra, × é captura, ! é deslize e !! é erro feio. Com ?, a perda é só um palpite.", "+ is an extra turn, × a capture, ! a slip and !! a blunder. With ?, the loss is an estimate.", "+ es turno extra, × es captura, ! es descuido y !! es error grave. Con ?, la pérdida es una estimación."]
    cost_seeds(seeds: &str) ["Custou {seeds}", "Cost {seeds}", "Costó {seeds}"]
    previous_mistake() ["Erro anterior", "Previous mistake", "Error anterior"]
    next_mistake() ["Próximo erro", "Next mistake", "Siguiente error"]
    analyse_here() ["Analisar daqui", "Analyse from here", "Analizar desde aquí"]
    move_entry(number: usize, name: &str, pit: Pit) ["Jogada {number}, {name}: buraco {pit}", "Move {number}, {name}: pit {pit}", "Jugada {number}, {name}: hoyo {pit}"]

    you_on_move(number: usize, deed: &str, remedy: &str) ["Na jogada {number}, você {deed}: {remedy}.", "On move {number} you {deed}: {remedy}.", "En la jugada {number} {deed}: {remedy}."]
    they_on_move(number: usize, name: &str, deed: &str, remedy: &str) ["Na jogada {number}, {name} {deed}: {remedy}.", "On move {number} {name} {deed}: {remedy}.", "En la jugada {number}, {name} {deed}: {remedy}."]
    // In these, `people` is 1 for "you", whose verbs differ in Spanish.
    left_exposed(people: u8, seeds: u8) ["deixou {seeds} sementes para captura", "left {seeds} seeds open to capture", "{people|dejaste|dejó} {seeds} semillas a tiro de captura"]
    missed_capture(people: u8, seeds: u8) ["deixou de capturar {seeds} sementes", "missed a capture of {seeds} seeds", "{people|dejaste|dejó} pasar una captura de {seeds}"]
    missed_extra_turn(people: u8) ["perdeu uma jogada extra", "missed an extra turn", "{people|perdiste|perdió} un turno extra"]
    opened_turn(people: u8, seeds: u8) ["deu ao outro lado a chance de guardar {seeds}", "let the other side store {seeds}", "{people|dejaste|dejó} que el otro lado guardara {seeds}"]
    missed_stores(people: u8, seeds: u8) ["deixou de guardar {seeds} sementes", "missed storing {seeds} seeds", "{people|dejaste|dejó} de guardar {seeds} semillas"]
    miscounted(people: u8) ["errou a conta do final", "miscounted the ending", "{people|contaste|contó} mal el final"]
    kept_the_win(pit: Pit) ["o buraco {pit} garantia a vitória", "pit {pit} kept the win", "el hoyo {pit} aseguraba la victoria"]
    kept_the_draw(pit: Pit) ["o buraco {pit} garantia o empate", "pit {pit} kept the draw", "el hoyo {pit} aseguraba el empate"]
    was_better_by(pit: Pit, seeds: i8) ["o buraco {pit} valia {seeds} a mais", "pit {pit} was better by {seeds}", "el hoyo {pit} valía {seeds} más"]
    looks_better(pit: Pit) ["o buraco {pit} parece melhor", "pit {pit} looks better", "el hoyo {pit} parece mejor"]

    see_why() ["Ver por quê", "See why", "Ver por qué"]
    see_better() ["Ver a melhor", "Better move", "Ver la mejor"]
    why_exposed(pit: Pit, seeds: u8) ["Depois do buraco {pit}, o outro lado pode capturar {seeds}.", "After pit {pit}, the other side can capture {seeds}.", "Tras el hoyo {pit}, el otro lado puede capturar {seeds}."]
    why_opened(pit: Pit, seeds: u8) ["Depois do buraco {pit}, o outro lado pode guardar {seeds}.", "After pit {pit}, the other side can store {seeds}.", "Tras el hoyo {pit}, el otro lado puede guardar {seeds}."]
    why_no_extra_turn(pit: Pit) ["O buraco {pit} não dá jogada extra.", "Pit {pit} earns no extra turn.", "El hoyo {pit} no da turno extra."]
    why_less(pit: Pit) ["O buraco {pit} leva menos sementes.", "Pit {pit} takes fewer seeds.", "El hoyo {pit} se lleva menos semillas."]
    why_ending(pit: Pit) ["Depois do buraco {pit}, se ninguém errar, acaba assim.", "After pit {pit}, best play ends like this.", "Tras el hoyo {pit}, si nadie falla, termina así."]
    with_pit(pit: Pit) ["Agora, o buraco {pit}.", "Now pit {pit}.", "Ahora, el hoyo {pit}."]
    gives_less() ["O outro lado leva menos.", "The other side gets less.", "El otro lado se lleva menos."]
}
