// A server's boards, a page at a time. Any row can be watched or raced.
#include "arcade/online/online_screens.hpp"
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/score_rows.hpp"
#include "catalog/game_list.hpp"
#include "content/translation.hpp"
#include "net/payloads.hpp"
#include "store/calendar.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr size_t rows_in_sight = 5;

/// The answers that the screen waits for. They may come after it has gone, or has asked again.
struct Awaited {
  std::optional<std::variant<net::Page, net::Refusal>> page;
  std::vector<net::BoardName> boards;
  std::optional<std::variant<net::RunFile, net::Refusal>> run;
};

class ServerBoardsScreen final : public Screen {
 public:
  ServerBoardsScreen(Arcade& arcade, net::BoardName board) : arcade_(arcade) { show(std::move(board), 0); }

  std::string_view name() const override { return "server_boards"; }

  void draw() override {
    const content::Phrases& text = arcade_.text;
    const std::shared_ptr<Awaited> awaited = awaited_;
    if (const auto run = std::exchange(awaited->run, std::nullopt)) open_chosen(*run);
    const net::Page* page = awaited->page ? std::get_if<net::Page>(&*awaited->page) : nullptr;
    std::vector<ui::Choice> foot;
    if (page != nullptr && (page->more || from_ > 0))
      foot.push_back(
          {"onward", text("scores.more"), [this, page] { show(board_, page->more ? from_ + net::rows_a_page : 0); }});
    draw_menu(
        arcade_, page_, {.heading = text("online.boards"), .width = 1000},
        [&](Rect& column) {
          if (board_.trial.empty()) offer_boards(column);
          const float foot_of_rows = column.y + rows_in_sight * score_row_pitch;
          draw_rows(column, *awaited);
          column.y = std::max(column.y, foot_of_rows);
        },
        foot);
  }

 private:
  void show(net::BoardName board, int32_t from) {
    net::Client& client = arcade_.online.client();
    const bool is_same_game = awaited_ && board.game == board_.game;
    awaited_ =
        std::make_shared<Awaited>(Awaited{.boards = is_same_game ? awaited_->boards : std::vector<net::BoardName>{}});
    board_ = std::move(board);
    from_ = from;
    page_.rewind();
    client.ask_page(board_, from, [&arcade = arcade_, awaited = awaited_](const auto& answer) {
      awaited->page = answer;
      if (const auto* page = std::get_if<net::Page>(&answer))
        arcade.trace(Value::map({{"type", "board"}, {"rows", page->rows.size()}}));
    });
    if (is_same_game) return;
    client.ask_boards(board_.game, [awaited = awaited_](const auto& answer) {
      if (const auto* listed = std::get_if<net::Boards>(&answer)) awaited->boards = listed->boards;
    });
  }

  /// Today's and each mode's, and then any other that has runs.
  std::vector<net::BoardName> boards_of(const GameEntry& entry) const {
    std::vector<net::BoardName> all{todays_board(arcade_, entry)};
    for (const std::string_view mode : entry.definition.rules.modes()) all.push_back({entry.id, std::string(mode)});
    std::vector<net::BoardName> others = awaited_->boards;
    others.push_back(board_);
    for (const net::BoardName& other : others) {
      if (other.game == entry.id && other.trial.empty() && std::ranges::count(all, other) == 0) all.push_back(other);
    }
    return all;
  }

  void offer_boards(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const GameEntry& entry = arcade_.entry(board_.game);
    const std::vector<net::BoardName> boards = boards_of(entry);
    const std::string label =
        board_ == boards.front() ? text("room.today")
        : board_.day.empty()
            ? board_caption(text, entry, {board_.game, board_.mode, false, board_.assisted, board_.knot})
            : text("run.daily", {{"date", board_.day}});
    const int games = ui::cycler(ui, ui::add_row(column), text("keys_screen.game"), text(entry.phrase("title")));
    const int step = ui::cycler(ui, ui::add_row(column), text("scores.board"), label);
    if (games != 0)
      show(todays_board(arcade_,
                        arcade_.entries[ui::cycled(&entry - arcade_.entries.data(), games, arcade_.entries.size())]),
           0);
    if (step != 0) show(boards[ui::cycled(std::ranges::find(boards, board_) - boards.begin(), step, boards.size())], 0);
  }

  void draw_rows(Rect& column, const Awaited& awaited) {
    ui::Ui& ui = arcade_.ui;
    if (!awaited.page) return ui::add_paragraph(ui, column, arcade_.text("online.asking"), ui.theme.note());
    if (const auto* refusal = std::get_if<net::Refusal>(&*awaited.page))
      return ui::add_paragraph(
          ui, column,
          arcade_.text("online.no_answer",
                       {{"reason", ui::literal(content::translated_message(arcade_.text, refusal->reason))}}),
          ui.theme.body());
    const std::vector<store::Record>& rows = std::get<net::Page>(*awaited.page).rows;
    if (rows.empty()) add_empty_places(arcade_, column);
    for (size_t index = 0; index < rows.size(); ++index) {
      if (!add_score_row(arcade_, column, from_ + index + 1, rows[index],
                         rows[index].notes.name == arcade_.online.name()))
        continue;
      chosen_ = rows[index];
      arcade_.online.client().ask_run(chosen_.id, [kept = awaited_](const auto& answer) { kept->run = answer; });
    }
  }

  void open_chosen(const std::variant<net::RunFile, net::Refusal>& answer) {
    if (const auto* refusal = std::get_if<net::Refusal>(&answer)) return arcade_.complain(refusal->reason);
    try {
      open_score_row(arcade_, chosen_,
                     catalog::read_playable_replay(net::replay_from(std::get<net::RunFile>(answer).replay)));
    } catch (const Error& error) {
      arcade_.complain(error.what());
    }
  }

  Arcade& arcade_;
  net::BoardName board_;
  int32_t from_ = 0;
  std::shared_ptr<Awaited> awaited_;
  store::Record chosen_;
  ui::Page page_;
};

}  // namespace

net::BoardName todays_board(const Arcade& arcade, const GameEntry& entry) {
  return {.game = entry.id,
          .mode = std::string(entry.definition.rules.modes().front()),
          .day = store::date_of(arcade.platform.utc_seconds())};
}

void open_server_boards(Arcade& arcade, net::BoardName board) {
  arcade.push(std::make_unique<ServerBoardsScreen>(arcade, std::move(board)));
}

}  // namespace clew::arcade
