//! What is said on and around the board.

use crate::rules::Pit;

super::phrases! {
    Board:

    game_name() ["Mancala", "Mancala", "Mancala"]
    you() ["Você", "You", "Tú"]
    computer() ["Computador", "Computer", "Computadora"]
    opponent() ["Adversário", "Opponent", "Rival"]
    player(number: usize) ["Jogador {number}", "Player {number}", "Jugador {number}"]
    easy() ["Fácil", "Easy", "Fácil"]
    medium() ["Médio", "Medium", "Medio"]
    hard() ["Difícil", "Hard", "Difícil"]
    perfect() ["Perfeito", "Perfect", "Perfecto"]
    seeds(seeds: u8) ["{seeds} {seeds|semente|sementes}", "{seeds} {seeds|seed|seeds}", "{seeds} {seeds|semilla|semillas}"]
    with_empty_capture(seeds: &str) ["{seeds}, captura vazia", "{seeds}, empty capture", "{seeds}, captura vacía"]
    wins(wins: u32) ["{wins} {wins|vitória|vitórias}", "{wins} {wins|win|wins}", "{wins} {wins|victoria|victorias}"]

    your_turn() ["Sua vez", "Your turn", "Tu turno"]
    sowing() ["Semeando…", "Sowing…", "Sembrando…"]
    your_turn_again() ["Sua vez de novo", "Your turn again", "Tu turno otra vez"]
    turn_of(name: &str) ["Vez do {name}", "{name}’s turn", "Turno del {name}"]
    computers_turn() ["Vez do computador…", "Computer’s turn…", "Juega la computadora…"]
    tap_a_pit() ["Escolha um dos buracos iluminados.", "Choose one of the lit pits.", "Elige uno de los hoyos iluminados."]

    pit_name(owner: &str, pit: Pit, seeds: &str) ["{owner}, buraco {pit}: {seeds}", "{owner}, pit {pit}: {seeds}", "{owner}, hoyo {pit}: {seeds}"]
    store_name(owner: &str, seeds: &str) ["{owner}, depósito: {seeds}", "{owner}, store: {seeds}", "{owner}, almacén: {seeds}"]
    lands_in(owner: &str, pit: Pit) ["Termina no buraco {pit} ({owner})", "Ends in pit {pit} ({owner})", "Termina en el hoyo {pit} ({owner})"]
    extra_turn() ["Jogada extra", "Extra turn", "Turno extra"]
    capture_of(seeds: u8) ["Captura de {seeds}", "Capture of {seeds}", "Captura de {seeds}"]
    final_sweep() ["Fim: as sobras vão para o depósito", "The end: leftovers go to the store", "Fin: lo que queda va al almacén"]

    you_sowed(seeds: u8, pit: Pit) ["Você semeou {seeds} do buraco {pit}.", "You sowed {seeds} from pit {pit}.", "Sembraste {seeds} del hoyo {pit}."]
    they_sowed(name: &str, seeds: u8, pit: Pit) ["{name} semeou {seeds} do buraco {pit}.", "{name} sowed {seeds} from pit {pit}.", "{name} sembró {seeds} del hoyo {pit}."]
    you_keep(seeds: u8) ["Uma fileira esvaziou: você fica com mais {seeds}.", "A row is empty: you keep {seeds} more.", "Una fila quedó vacía: te quedas con {seeds} más."]
    they_keep(name: &str, seeds: u8) ["Uma fileira esvaziou: {name} fica com mais {seeds}.", "A row is empty: {name} keeps {seeds} more.", "Una fila quedó vacía: {name} se queda con {seeds} más."]

    pit_is_empty() ["Esse buraco está vazio. Escolha um com sementes.", "That pit is empty. Choose one with seeds.", "Ese hoyo está vacío. Elige uno con semillas."]
    not_your_pit() ["Esse buraco é do outro lado. Jogue um dos iluminados.", "That pit is the other side’s. Play one of the lit ones.", "Ese hoyo es del otro lado. Juega uno de los iluminados."]
    not_a_pit() ["O depósito só guarda sementes. Escolha um buraco.", "A store only keeps seeds. Choose a pit.", "El almacén solo guarda semillas. Elige un hoyo."]
    not_your_turn() ["Ainda não é a sua vez.", "It is not your turn yet.", "Aún no es tu turno."]
    game_is_over() ["A partida acabou.", "The game is over.", "La partida terminó."]
    played_in_another_tab() ["Você jogou em outra aba ou janela. Esta é a partida mais recente.", "You played in another tab or window. This is the latest game.", "Jugaste en otra pestaña o ventana. Esta es la partida más reciente."]
    undone() ["Jogada desfeita.", "Move taken back.", "Jugada deshecha."]

    game_over() ["Fim de partida", "Game over", "Fin de la partida"]
    you_won() ["Você venceu!", "You won!", "¡Ganaste!"]
    they_won(name: &str) ["{name} venceu", "{name} won", "{name} ganó"]
    draw() ["Empate", "Draw", "Empate"]
    hints_taken(hints: u32) ["{hints} {hints|dica usada|dicas usadas}", "{hints} {hints|hint|hints} taken", "{hints} {hints|pista usada|pistas usadas}"]
    not_counted() ["Não conta nas estatísticas", "Not counted in the statistics", "No cuenta en las estadísticas"]
    series(first: u32, second: u32, draws: u32) ["Placar: {first} a {second}, {draws} {draws|empate|empates}", "Games: {first} to {second}, {draws} {draws|draw|draws}", "Marcador: {first} a {second}, {draws} {draws|empate|empates}"]
    rematch() ["Revanche", "Rematch", "Revancha"]

    clear() ["Limpar", "Clear", "Vaciar"]
    clear_name() ["Limpar o tabuleiro", "Clear the board", "Vaciar el tablero"]
    cancel_set_up() ["Sair sem usar esta posição", "Leave without using this position", "Salir sin usar esta posición"]
    seeds_over_the_limit(total: u32, excess: u32) ["Total: {total}. O máximo é 72: tire {excess} antes de terminar.", "Total: {total}. The most is 72: remove {excess} before you finish.", "Total: {total}. El máximo es 72: quita {excess} antes de terminar."]

    undo() ["Desfazer", "Undo", "Deshacer"]
    new_short() ["Nova", "New", "Nueva"]
    menu() ["Menu", "Menu", "Menú"]
    update() ["Atualizar", "Update", "Actualizar"]
    update_name() ["Atualizar para a nova versão", "Update to the new version", "Actualizar a la nueva versión"]

    cannot_think() ["O cálculo falhou. Fácil e Médio ainda jogam.", "The engine will not start. Easy and Medium still play.", "El cálculo falló. Fácil y Medio aún juegan."]
    cannot_save() ["Não foi possível salvar neste aparelho. Dá para jogar, mas o progresso se perde ao fechar.", "Cannot save on this device. You can play on, but progress is lost when you close.", "No se puede guardar en este dispositivo. Puedes jugar, pero el progreso se pierde al cerrar."]
    save_damaged() ["Parte dos dados salvos estava danificada e foi guardada à parte. O resto está intacto.", "Part of your saved data was damaged and has been set aside. The rest is intact.", "Parte de los datos guardados estaba dañada y se apartó. El resto está intacto."]
    save_newer() ["Há dados salvos por uma versão mais nova. Eles ficam intactos; atualize o jogo para usá-los.", "Some data was saved by a newer version. It is left as it is; update the game to use it.", "Hay datos guardados por una versión más nueva. Quedan intactos; actualiza el juego para usarlos."]
    bad_link(cause: &str) ["Link inválido: {cause}.", "This link is not valid: {cause}.", "Enlace no válido: {cause}."]
    too_long() ["é longo demais", "it is too long", "es demasiado largo"]
    unknown_value(name: &str) ["o valor de “{name}” é desconhecido", "the value of “{name}” is unknown", "el valor de “{name}” es desconocido"]
    bad_move(number: usize) ["a jogada {number} é impossível", "move {number} is impossible", "la jugada {number} es imposible"]
    incomplete_game() ["a partida está incompleta", "the game is incomplete", "la partida está incompleta"]
    wrong_length(found: usize) ["a posição precisa de 14 números, e tem {found}", "a position needs 14 numbers, and this has {found}", "la posición necesita 14 números, y tiene {found}"]
    not_a_count(item: usize) ["o item {item} não é um número de sementes", "item {item} is not a number of seeds", "el elemento {item} no es un número de semillas"]
    unknown_side() ["a vez deve ser S ou N", "the side to move must be S or N", "el turno debe ser S o N"]
    too_many_seeds(total: u32) ["são {total} sementes, e o máximo é 72", "that is {total} seeds, and the most is 72", "son {total} semillas, y el máximo es 72"]
    not_over() ["as duas fileiras têm sementes, então falta dizer de quem é a vez", "both rows hold seeds, so someone must be to move", "las dos filas tienen semillas, así que falta decir de quién es el turno"]
    bad_literal() ["entre < e > vão o 6, os dois depósitos e os doze buracos", "between < and > go a 6, the two stores and the twelve pits", "entre < y > van un 6, los dos almacenes y los doce hoyos"]
    unknown_rules() ["esta versão não conhece essas regras", "this version does not know those rules", "esta versión no conoce esas reglas"]
}
