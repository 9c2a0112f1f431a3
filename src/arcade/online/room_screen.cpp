// A room between matches: its code, who is there, and what the host has chosen.
#include "arcade/online/online_screens.hpp"
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "core/text.hpp"
#include "store/calendar.hpp"
#include "ui/rich_text.hpp"
#include "ui/signs.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;

constexpr float two_sides_from = 700;
constexpr float members_share = 0.4F;
constexpr float member_height = 34;
constexpr std::array<std::string_view, 3> bot_skills{"novice", "regular", "expert"};
constexpr std::array<const char*, 3> maze_kinds{"room.today", "room.fresh", "room.same"};

class RoomScreen final : public Screen {
 public:
  explicit RoomScreen(Arcade& arcade) : arcade_(arcade) {}
  RoomScreen(const RoomScreen&) = delete;

  // NOLINTNEXTLINE(bugprone-exception-escape): only a bug in writing a message can throw.
  ~RoomScreen() override {
    if (arcade_.home == this) arcade_.home = nullptr;
    arcade_.online.client().leave();
  }

  std::string_view name() const override { return "room"; }
  void enter() override { arcade_.home = this; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    net::Client& client = arcade_.online.client();
    if (!client.wants_room()) return arcade_.pop();
    const std::optional<net::RoomState> room = client.room();
    if (!room) {
      return draw_menu(arcade_, waiting_page_, {.heading = text("room.heading"), .width = 500},
                       [&](Rect& column) { ui::add_paragraph(ui, column, text("room.joining"), ui.theme.body(), 0); });
    }
    trace_changes(*room);
    page_.draw(
        ui, {.heading = text("room.title", {{"code", room->code}}), .width = 1040, .foot_first = true},
        [&](Rect& column) { draw_body(column, *room); }, choices(*room));
    if (ui.take(ui::Command::back)) arcade_.pop();
  }

 private:
  void tell(const net::ToServer& message) const { arcade_.online.client().tell(message); }

  void trace_changes(const net::RoomState& room) {
    const Value line = Value::map({{"type", "room"},
                                   {"code", room.code},
                                   {"members", room.members.size()},
                                   {"host", room.host == room.you},
                                   {"game", room.plan.game},
                                   {"mode", room.plan.mode}});
    if (std::exchange(traced_, line) != line) arcade_.trace(line);
  }

  std::vector<ui::Choice> choices(const net::RoomState& room) {
    const content::Phrases& text = arcade_.text;
    const bool watching = room.members[room.you].watching;
    const std::string link = arcade_.online.server().value_or(platform::ServerAddress{}).url() + "?room=" + room.code;
    std::vector<ui::Choice> all;
    if (const std::shared_ptr<net::Match>& match = arcade_.online.client().match(); match && !match->is_over())
      all.push_back({"play", text("pause.resume"), [this, match] { open_match(arcade_, match); }, "", "start"});
    else if (room.host == room.you && !room.playing)
      all.push_back({"play", text("guide.start"), [this] { tell(net::Act{net::Deed::start}); }, "", "start"});
    all.push_back({"link", text("room.copy"), [this, link] { arcade_.copy(link, arcade_.text("notice.copied")); }});
    all.push_back({"about", text("menu.guide"),
                   [this, plan = room.plan] { open_guide(arcade_, arcade_.entry(plan.game), plan.mode, false); }});
    all.push_back({watching ? "play" : "eye", text(watching ? "room.play" : "room.watch"),
                   [this, watching] { tell(net::Act{watching ? net::Deed::play : net::Deed::watch}); }, "", "watch"});
    all.push_back(name_choice(arcade_));
    all.push_back({"back", text("room.leave"), [this] { arcade_.pop(); }, arcade_.ui.key_label("back")});
    return all;
  }

  void draw_body(Rect& column, const net::RoomState& room) {
    ui::Ui& ui = arcade_.ui;
    Rect people = column;
    const bool side_by_side = column.w >= two_sides_from;
    if (side_by_side) people = column.take_left(column.w * members_share, 3 * ui::gap);
    draw_members(side_by_side ? people : column, room);
    if (room.host == room.you) {
      offer_plan(column, room.plan);
    } else {
      describe_plan(column, room);
    }
    std::vector<ui::Choice> phrases;
    for (const net::Phrase phrase : {net::Phrase::hello, net::Phrase::ready, net::Phrase::wait, net::Phrase::bye})
      phrases.push_back(phrase_choice(arcade_, phrase));
    ui::add_grid(ui, column, phrases, static_cast<int>(phrases.size()));
    column.y = std::max(column.y, people.y) - ui::gap;
  }

  void add_member(Rect& column, std::string_view sign, const std::string& name, const std::string& note,
                  Colour ink) const {
    ui::Ui& ui = arcade_.ui;
    Rect row = column.take_top(member_height, 4);
    ui::row_ground(ui, row, 0);
    row = row.inset(ui::gap, 0);
    ui::draw_sign(ui.canvas(), sign, row.take_left(22, ui::gap).centre(), 20, ink);
    const float width = ui.canvas().text(note, row.at(1, 0.5F), {18, ui.theme.quiet, Align::right});
    ui.canvas().text(name, row.at(0, 0.5F), {.size = 21, .colour = ink, .widest = row.w - width - ui::gap});
  }

  void draw_members(Rect& column, const net::RoomState& room) const {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    for (int32_t place = 0; place < std::ssize(room.members); ++place) {
      const net::Member& member = room.members[place];
      const char* note = member.away                            ? "room.away"
                         : place == room.host                   ? "room.host"
                         : arcade_.online.is_ready(member.name) ? "room.phrases.ready"
                                                                : nullptr;
      add_member(column, member.watching ? "eye" : "person", member.name, note != nullptr ? text(note) : "",
                 member.away         ? ui.theme.quiet
                 : place == room.you ? ui.theme.accent
                                     : ui.theme.text);
    }
    for (const std::string& skill : room.plan.bots)
      add_member(column, "ghost", bot_caption(text, typeable(skill, longest_name)), "", ui.theme.quiet);
    column.take_top(ui::gap);
    const bool is_online = arcade_.online.client().is_online();
    ui::add_paragraph(ui, column, text(is_online ? "room.invite" : "room.cut_off", {{"code", room.code}}),
                      ui.theme.note());
    if (arcade_.entry(room.plan.game).definition.rules.seats(room.plan.mode) == 1)
      ui::add_paragraph(ui, column, text("mode_notes.race"), ui.theme.note());
  }

  std::string mode_label(const GameEntry& entry, const std::string& mode) const {
    return arcade_.text(entry.definition.rules.seats(mode) == 1 ? "room.race_of" : "room.for_two",
                        {{"mode", mode_caption(arcade_.text, entry, mode)}});
  }

  static size_t maze_kind(const net::Plan& plan) { return plan.daily ? 0 : plan.seed ? 2 : 1; }
  std::string maze_label(const net::Plan& plan) const {
    return arcade_.text(maze_kinds[maze_kind(plan)], {{"seed", std::to_string(plan.seed.value_or(0))}});
  }

  void describe_plan(Rect& column, const net::RoomState& room) const {
    const content::Phrases& text = arcade_.text;
    const GameEntry& entry = arcade_.entry(room.plan.game);
    const std::string words = "*" + text(entry.phrase("title")) + "*\n" + mode_label(entry, room.plan.mode) + " · " +
                              maze_label(room.plan) + "\n" +
                              text(mode_phrase(text, entry, "mode_notes", room.plan.mode));
    ui::add_captioned(arcade_.ui, column, arcade_.picture(entry.icon("emblem")), 96, words, arcade_.ui.theme.body(21));
    ui::add_paragraph(arcade_.ui, column, text("room.waiting", {{"name", ui::literal(room.members[room.host].name)}}),
                      arcade_.ui.theme.note());
  }

  void offer_game(Rect& column, net::Plan& plan) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const GameEntry& entry = arcade_.entry(plan.game);
    std::vector<std::string_view> modes = entry.definition.rules.all_modes(entry.definition.rules.latest());
    std::erase(modes, sim::race_mode);
    const int games = ui::cycler(ui, ui::add_row(column), text("keys_screen.game"), text(entry.phrase("title")));
    const int step = ui::cycler(ui, ui::add_row(column), text("room.mode"), mode_label(entry, plan.mode));
    plan.mode = modes[ui::cycled(std::ranges::find(modes, plan.mode) - modes.begin(), step, modes.size())];
    if (games == 0) return;
    plan.game = arcade_.entries[ui::cycled(&entry - arcade_.entries.data(), games, arcade_.entries.size())].id;
    plan.mode.clear();
  }

  void offer_maze(Rect& column, net::Plan& plan) {
    const int step = ui::cycler(arcade_.ui, ui::add_row(column), arcade_.text("room.maze"), maze_label(plan));
    if (step == 0) return;
    const size_t kind = ui::cycled(maze_kind(plan), step, maze_kinds.size());
    plan.daily = kind == 0;
    plan.seed.reset();
    if (kind != 2) return;
    plan.seed = store::short_seed(arcade_.platform.entropy());
    ask_seed(arcade_, [this, chosen = plan](Seed seed) mutable {
      chosen.seed = seed;
      tell(net::Choose{chosen});
    });
  }

  void offer_bots(Rect& column, net::Plan& plan) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const size_t count = plan.bots.size();
    const int more = ui::cycler(ui, ui::add_row(column), text("room.bots"),
                                count == 0 ? text("room.no_bots") : std::to_string(count));
    const int harder = count == 0 ? 0
                                  : ui::cycler(ui, ui::add_row(column), text("room.skill"),
                                               text("race." + std::string(bot_skills[skill_])));
    skill_ = ui::cycled(skill_, harder, bot_skills.size());
    if (more != 0 || harder != 0)
      plan.bots.assign(ui::cycled(count, more, net::most_players), std::string(bot_skills[skill_]));
  }

  void offer_plan(Rect& column, const net::Plan& present) {
    net::Plan plan = present;
    offer_game(column, plan);
    offer_maze(column, plan);
    offer_bots(column, plan);
    if (plan != present) tell(net::Choose{plan});
  }

  Arcade& arcade_;
  size_t skill_ = 1;
  Value traced_;
  ui::Page page_;
  ui::Page waiting_page_;
};

}  // namespace

ui::Choice phrase_choice(Arcade& arcade, net::Phrase phrase) {
  return {"speaker", arcade.text("room.phrases." + std::string(name_of(phrase))),
          [&arcade, phrase] { arcade.online.client().tell(net::Say{phrase}); }};
}

void open_room(Arcade& arcade, net::Join wanted) {
  arcade.online.client().join(std::move(wanted));
  arcade.push(std::make_unique<RoomScreen>(arcade));
}

}  // namespace clew::arcade
