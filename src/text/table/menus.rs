//! What the sheets say: new game, settings and statistics.

super::phrases! {
    Menus:

    close() ["Fechar", "Close", "Cerrar"]
    cancel() ["Cancelar", "Cancel", "Cancelar"]
    new_game() ["Nova partida", "New game", "Nueva partida"]
    friend() ["A dois", "Friend", "Amigo"]
    friend_name() ["Com um amigo neste aparelho", "With a friend on this device", "Con un amigo en este dispositivo"]
    level_label() ["Nível", "Level", "Nivel"]
    about_easy() ["Joga por instinto. Bom para começar.", "Plays on instinct. A good start.", "Juega por instinto. Bueno para empezar."]
    about_medium() ["Pensa algumas jogadas e às vezes escorrega.", "Thinks a few moves ahead, and sometimes slips.", "Piensa unas jugadas y a veces se equivoca."]
    about_hard() ["Calcula dez jogadas ou mais.", "Looks ten or more moves ahead.", "Calcula diez jugadas o más."]
    about_perfect() ["Nunca erra. Só perde se você começar.", "Never errs. Loses only if you move first.", "Nunca falla. Solo pierde si empiezas tú."]
    about_perfect_unproven() ["Fortíssimo, mas sem garantia nas regras da casa.", "Very strong, but unproven under house rules.", "Fortísimo, pero sin garantía con reglas de la casa."]
    who_starts() ["Quem começa", "Who starts", "Quién empieza"]
    about_friend() ["Duas pessoas neste aparelho. A cada revanche, troca quem começa.", "Two people on this device. Each rematch swaps who starts.", "Dos personas en este dispositivo. En cada revancha cambia quién empieza."]
    keep_series(first: u32, second: u32) ["Manter o placar ({first} a {second})", "Keep the score ({first} to {second})", "Mantener el marcador ({first} a {second})"]
    face_to_face() ["Frente a frente (girar os textos)", "Face to face (turn the labels)", "Cara a cara (girar los textos)"]
    rules_standard() ["Regras: padrão", "Rules: standard", "Reglas: estándar"]
    rules_named(rules: &str) ["Regras: {rules}", "Rules: {rules}", "Reglas: {rules}"]
    house_rules_title() ["Regras da casa", "House rules", "Reglas de la casa"]
    seeds_a_pit() ["Sementes por buraco (o padrão é 4)", "Seeds in each pit (4 is standard)", "Semillas por hoyo (lo normal es 4)"]
    empty_capture() ["Captura vazia", "Empty capture", "Captura vacía"]
    about_empty_capture() ["A última semente que cai em um buraco vazio seu vai para o depósito mesmo sem nada em frente.", "A last seed that falls in an empty pit of yours is stored even with nothing opposite.", "La última semilla que cae en un hoyo vacío tuyo va al almacén aunque no haya nada enfrente."]
    rules_in_force(seeds: u8, winning: u8) ["Nesta partida, cada buraco começa com {seeds} sementes, e {winning} garantem a vitória.", "In this game each pit starts with {seeds} seeds, and {winning} win.", "En esta partida cada hoyo empieza con {seeds} semillas, y {winning} aseguran la victoria."]
    done() ["Pronto", "Done", "Listo"]
    play() ["Jogar", "Play", "Jugar"]

    discard_title() ["Abandonar a partida?", "Abandon this game?", "¿Abandonar la partida?"]
    discard_computer_text() ["Sua partida contra o computador ainda não acabou. Ela será descartada e não contará nas estatísticas.", "Your game against the computer is not over. It will be discarded, and will not count.", "Tu partida contra la computadora no terminó. Se descartará y no contará en las estadísticas."]
    discard_friend_text() ["A partida a dois ainda não acabou. Ela será descartada e não contará no placar.", "The game between friends is not over. It will be discarded, and will not count in the score.", "La partida entre amigos no terminó. Se descartará y no contará en el marcador."]
    discard() ["Abandonar", "Abandon", "Abandonar"]
    back_to_game() ["Voltar ao jogo", "Back to the game", "Volver al juego"]

    how_to_play() ["Como jogar", "How to play", "Cómo jugar"]
    sound() ["Som", "Sound", "Sonido"]
    sound_off() ["Som desligado.", "Sound off.", "Sonido desactivado."]
    sound_on() ["Som ligado.", "Sound on.", "Sonido activado."]
    animation() ["Animação", "Animation", "Animación"]
    slow() ["Lenta", "Slow", "Lenta"]
    normal() ["Normal", "Normal", "Normal"]
    fast() ["Rápida", "Fast", "Rápida"]
    still() ["Sem", "Off", "No"]
    language() ["Idioma", "Language", "Idioma"]
    language_loading(name: &str) ["Baixando o idioma {name}…", "Downloading {name}…", "Descargando el idioma {name}…"]
    language_failed(name: &str) ["Não foi possível baixar o idioma {name}. Confira a conexão.", "Could not download {name}. Check your connection.", "No se pudo descargar el idioma {name}. Revisa la conexión."]

    statistics() ["Estatísticas", "Statistics", "Estadísticas"]
    won_column() ["Vitórias", "Won", "Victorias"]
    lost_column() ["Derrotas", "Lost", "Derrotas"]
    drawn_column() ["Empates", "Drawn", "Empates"]
    tally(name: &str, won: u32, lost: u32, drawn: u32) [
        "{name}: {won} {won|vitória|vitórias}, {lost} {lost|derrota|derrotas}, {drawn} {drawn|empate|empates}",
        "{name}: {won} won, {lost} lost, {drawn} drawn",
        "{name}: {won} {won|victoria|victorias}, {lost} {lost|derrota|derrotas}, {drawn} {drawn|empate|empates}",
    ]
    retried() ["Tentativa, não conta", "Retried, not counted", "Reintento, no cuenta"]
    set_up_position() ["Posição montada", "Set-up position", "Posición armada"]
    ended_early() ["Antes do fim", "Ended early", "Antes del final"]
    newer_games(games: usize) ["{games} {games|partida de uma versão mais nova está guardada|partidas de uma versão mais nova estão guardadas}. Atualize o jogo para ver.", "{games} {games|game from a newer version is|games from a newer version are} kept. Update the game to see {games|it|them}.", "{games} {games|partida de una versión más nueva está guardada|partidas de una versión más nueva están guardadas}. Actualiza el juego para {games|verla|verlas}."]
    online() ["Online", "Online", "En línea"]
    reset() ["Zerar", "Reset", "Borrar"]
    reset_title() ["Zerar as estatísticas?", "Reset the statistics?", "¿Borrar las estadísticas?"]
    reset_text() ["Todas as vitórias, derrotas e empates voltam a zero. Não dá para desfazer.", "All wins, losses and draws go back to zero. This cannot be undone.", "Todas las victorias, derrotas y empates vuelven a cero. No se puede deshacer."]
}
