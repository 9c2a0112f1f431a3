#include "games/delve/view/journal.hpp"

#include "core/overloaded.hpp"
#include "games/delve/view/titles.hpp"

namespace clew::delve {
namespace {

constexpr size_t most_entries = 80;
constexpr float line_height = 23;
constexpr float text_size = 17;
constexpr float sum_size = 15;

}  // namespace

void Journal::add(std::string text, Colour colour, std::string sum) {
  entries_.push_front({std::move(text), colour, std::move(sum)});
  ++in_this_fight_;
  if (entries_.size() > most_entries) entries_.pop_back();
}

void Journal::note(const Blow& blow) {
  const char* outcome = blow.dodged ? "dodged" : blow.parried == 100 ? "blocked" : blow.parried > 0 ? "parried" : "hit";
  const std::string text = desk_.say(std::string(blow.by_hero ? "log.yours." : "log.its.") + outcome,
                                     {{"part", desk_.word("log.parts", blow.part)}, {"damage", blow.damage}});
  std::string sum = desk_.say("log.power", {{"power", blow.power}});
  const auto times = [&](const char* phrase, int32_t percent) {
    if (percent != 100) sum += desk_.say(phrase, {{"percent", percent}, {"armor", blow.armor}});
  };
  const int32_t scale = desk_.config.tuning.fight.armor_scale;
  times(blow.by_hero ? "log.double" : "log.stance", blow.force);
  times("log.weakened", blow.weakened);
  times("log.counter", blow.counter);
  times("log.knack", blow.knack);
  times("log.head", blow.aim);
  times("log.parried", 100 - blow.parried);
  times("log.armor", (100 * scale + (scale + blow.armor) / 2) / (scale + blow.armor));
  const bool hurt = blow.damage > 0;
  add(text, blow.by_hero ? palette::paper : hurt ? palette::danger : palette::steel, hurt ? sum : "");
}

void Journal::note_goal() { add(labyrinth_goal(desk_), palette::gold); }

void Journal::note(const Event& event) {
  const Desk& desk = desk_;
  std::visit(
      Overloaded{
          [&](const FightStarted& /*it*/) { in_this_fight_ = 0; },
          [&](const Stepped& it) {
            if (it.ambush)
              add(desk.say("log.ambush", {{"percent", percent_of(it.chance.millionths)}}), palette::danger);
          },
          [&](const MonsterHealed& it) {
            add(desk.say("log.monster_healed", {{"hp", it.hp}}), palette::good);
          },
          [&](const Fled& it) { add(desk.say(it.escaped ? "log.escaped" : "log.caught")); },
          [&](const FightWon& it) {
            add(desk.say(it.paid ? "log.won" : "log.unpaid", {{"name", it.species}, {"experience", it.experience}}),
                palette::gold);
          },
          [&](const Looted& it) {
            add(desk.say("log.loot", {{"rarity", desk.word("rarities", it.item.rarity)}, {"name", it.kind.name}}),
                palette::of(it.item.rarity));
          },
          [&](const SuppliesFound& it) {
            add(desk.say(it.potions > 0 ? "log.potion" : "log.gold", {{"gold", it.gold}}));
          },
          [&](const LeftBehind& it) {
            add(desk.say("log.left", {{"name", it.item}}), palette::danger);
          },
          [&](const Healed& it) {
            add(desk.say(std::string("log.healed.").append(name_of(it.by)), {{"hp", it.hp}}), palette::good);
          },
          [&](const Rewarded& it) {
            add(desk.say("log.rank", {{"rank", it.rank}}), palette::gold);
          },
          [&](const Equipped& it) {
            if (it.item) add(desk.say("log.equipped", {{"name", *it.item}}));
          },
          [&](const Traded& it) {
            add(desk.say(it.gold < 0 ? "log.bought" : "log.sold", {{"name", it.item}, {"gold", std::abs(it.gold)}}));
          },
          [&](const LevelCleared& it) {
            add(desk.say("milestones.level_cleared", {{"level", it.level}}), palette::gold);
            if (desk.state.level == it.level) return;
            add(desk.say("log.descended"), palette::good);
            note_goal();
          },
          [](const auto& /*other*/) {}},
      event);
}

void Journal::draw_entry(const Entry& entry, Rect row, bool with_sum) const {
  const Vec2 start = row.at(0, 0) + Vec2(0, line_height / 2);
  const float width = desk_.canvas.text(entry.text, start, plain(text_size, entry.colour, Align::left, row.w));
  if (!with_sum) return;
  const Vec2 shift = row.h > line_height ? Vec2(margin, line_height - 2) : Vec2(width + margin, 0);
  desk_.canvas.text(entry.sum, start + shift,
                    plain(sum_size, palette::quiet, Align::left, std::max(row.w - shift.x, 1.F)));
}

float Journal::height_of(const Entry& entry, float width) const {
  const float needed = desk_.canvas.text_width(entry.text, plain(text_size)) + margin +
                       desk_.canvas.text_width(entry.sum, plain(sum_size));
  return !entry.sum.empty() && needed > width ? 2 * line_height : line_height;
}

void Journal::draw_latest(Rect box) const {
  const auto saved = desk_.canvas.save();
  const size_t count = std::min(entries_.size(), static_cast<size_t>(std::max(box.h, 0.F) / line_height));
  box.h = line_height * static_cast<float>(count);
  for (size_t index = 0; index < count; ++index) {
    draw_entry(entries_[index], box.take_bottom(line_height), false);
    desk_.canvas.fade(0.95F);
  }
}

void Journal::draw_blows(Rect box) const {
  constexpr float padding = 5;
  Rect inside = box.inset(margin, padding);
  size_t count =
      std::min({entries_.size(), in_this_fight_, static_cast<size_t>(std::max(inside.h, 0.F) / line_height)});
  if (count == 0) return;
  float width = 0;
  for (size_t index = 0; index < count; ++index)
    width = std::max(width, desk_.canvas.text_width(entries_[index].text, plain(text_size)));
  box.w = std::min(box.w, width + 2 * margin);
  desk_.canvas.fill(box.take_top(line_height * static_cast<float>(count) + 2 * padding), faded(palette::night, 0.88F),
                    9);
  while (count-- > 0) draw_entry(entries_[count], inside.take_top(line_height), false);
}

void Journal::draw_all(Rect& column) const {
  if (entries_.empty()) draw_entry({desk_.say("log.empty"), palette::quiet}, column.take_top(line_height), false);
  for (const Entry& entry : entries_) draw_entry(entry, column.take_top(height_of(entry, column.w), 4), true);
}

}  // namespace clew::delve
