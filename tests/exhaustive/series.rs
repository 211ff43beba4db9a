use katakut::rules::Mark::{O, X};
use katakut::rules::{
    ByMark, Format, Game, IllegalMove, Length, Mark, Opening, Series, SeriesOutcome, Square,
};

/// Plays the current game to the given result.
fn finish_game(series: &mut Series, winner: Option<Mark>) {
    let moves: &[usize] = match winner {
        None => &[0, 4, 8, 1, 7, 6, 2, 5, 3],
        Some(mark) if mark == series.current().opener() => &[0, 3, 1, 4, 2],
        Some(_) => &[0, 3, 1, 4, 8, 5],
    };
    for &cell in moves {
        assert_eq!(series.outcome(), None, "all games are played, even in a decided match");
        series.play(Square::ALL[cell]).unwrap();
    }
}

#[test]
fn every_run_of_results_gives_the_right_openers_score_and_outcome() {
    for (length, games) in Length::ALL.into_iter().zip([1, 3, 5]) {
        for opening in Opening::ALL {
            for run in 0..3_usize.pow(games) {
                let winners =
                    (0..games).map(|game| [Some(X), Some(O), None][run / 3_usize.pow(game) % 3]);
                check_run(Format { length, opening }, &winners.collect::<Vec<_>>());
            }
        }
    }
}

fn check_run(format: Format, winners: &[Option<Mark>]) {
    let mut series = Series::new(format);
    let mut opener = X;
    for (game, &winner) in winners.iter().enumerate() {
        assert_eq!(series.current().opener(), opener);
        finish_game(&mut series, winner);
        opener = match format.opening {
            Opening::EachInTurn => [O, X][game % 2],
            Opening::WhoeverLost => !winner.unwrap_or(opener),
        };
    }
    let [x, o] = [X, O].map(|mark| winners.iter().filter(|&&winner| winner == Some(mark)).count());
    let outcome = match x.cmp(&o) {
        std::cmp::Ordering::Greater => SeriesOutcome::Won(X),
        std::cmp::Ordering::Less => SeriesOutcome::Won(O),
        std::cmp::Ordering::Equal => SeriesOutcome::Drawn,
    };
    assert_eq!((series.wins(), series.outcome()), (ByMark { x, o }, Some(outcome)));
    assert_eq!(series.play(Square::Bottom), Err(IllegalMove::GameOver));

    let mut replayed = Series::new(series.format());
    series.moves().for_each(|square| replayed.play(square).unwrap());
    assert_eq!(replayed, series);
}

#[test]
fn after_a_draw_the_player_who_did_not_open_it_opens() {
    let mut series = Series::new(Format { length: Length::Three, opening: Opening::WhoeverLost });
    finish_game(&mut series, Some(O));
    finish_game(&mut series, None);
    assert_eq!(series.games().iter().map(Game::opener).collect::<Vec<_>>(), [X, X, O]);
}
