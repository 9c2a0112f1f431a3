#include "games/delve/view/event_log.hpp"

#include "core/codec.hpp"
#include "core/overloaded.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/view/relics/words.hpp"
#include "games/delve/view/titles.hpp"
#include "sim/input_log.hpp"
#include "ui/transcript.hpp"

namespace clew::delve {
namespace {

constexpr size_t most_entries = 80;
constexpr float line_height = 23;
constexpr float text_size = 17;
constexpr float sum_size = 15;

}  // namespace

void EventLog::add(std::string text, Colour colour, std::string sum) {
  entries_.push_front({std::move(text), colour, std::move(sum)});
  ++in_this_fight_;
  ++count_;
  if (entries_.size() > most_entries) entries_.pop_back();
}

void EventLog::note(const Blow& blow) {
  const char* outcome = blow.dodged ? "dodged" : blow.parried == 100 ? "blocked" : blow.parried > 0 ? "parried" : "hit";
  const std::string text = context_.say(std::string(blow.by_hero ? "log.yours." : "log.its.") + outcome,
                                        {{"part", context_.word("log.parts", blow.part)}, {"damage", blow.damage}});
  std::string sum = context_.say("log.power", {{"power", blow.power}});
  const auto times = [&](const char* phrase, int32_t percent) {
    if (percent != 100) sum += context_.say(phrase, {{"percent", percent}, {"armor", blow.armor}});
  };
  const int32_t scale = context_.config.tuning.fight.armor_scale;
  times(blow.by_hero ? "log.double" : "log.stance", blow.force);
  times("log.weakened", blow.weakened);
  times("log.counter", blow.counter);
  times(context_.state.quest ? "log.others" : "log.knack", blow.knack);
  times("log.head", blow.aim);
  times("log.parried", 100 - blow.parried);
  times("log.armor", (100 * scale + (scale + blow.armor) / 2) / (scale + blow.armor));
  const bool hurt = blow.damage > 0;
  add(text, blow.by_hero ? palette->paper : hurt ? palette->danger : palette->steel, hurt ? sum : "");
}

void EventLog::note_goal(int32_t level) {
  add(context_.word("labyrinths.lines", context_.config.regions[level - 1]));
  add(labyrinth_goal(context_, level), palette->gold);
}

bool EventLog::replay(const sim::InputLog& inputs, Ticks tick) {
  const sim::InputLog played = inputs.part(0, std::min(tick, inputs.size()));
  std::vector<sim::Input> turns;
  int32_t start = 0;
  for (const auto& [seats, end] : played.stretches()) {
    if (seats.front().choice != sim::no_choice) turns.insert(turns.end(), end - start, seats.front());
    start = end;
  }
  State state = Rules::start(context_.config);
  for (size_t turn = 0; turn < turns.size(); ++turn) {
    Events events;
    Rules::step(context_.config, state, turns[turn], events);
    // Most steps leave no entry.
    if (turns.size() - turn > 2 * most_entries) continue;
    for (const Event& event : events) {
      if (const auto* fought = std::get_if<FightTurn>(&event)) {
        for (const Blow& blow : fought->blows) note(blow);
      }
      if (const auto* free = std::get_if<FreeBlow>(&event)) note(free->blow);
      note(event, state);
    }
  }
  return encode(state) == encode(context_.state);
}

void EventLog::recall(Ticks tick) {
  note_goal(1);
  const bool replayed = context_.stage.inputs != nullptr && replay(*context_.stage.inputs, tick);
  if (tick > 0 || !replayed) told_ = count_;
  if (replayed) return;
  entries_.clear();
  note_goal(context_.state.level);
  in_this_fight_ = 0;
}

void EventLog::tell() const {
  if (context_.ui.transcript == nullptr) return;
  for (size_t untold = std::min(count_ - std::exchange(told_, count_), entries_.size()); untold > 0; --untold)
    context_.ui.transcript->say(entries_[untold - 1].text);
}

std::vector<std::string> EventLog::lines() const {
  std::vector<std::string> texts;
  texts.reserve(entries_.size());
  for (const Entry& entry : entries_) texts.push_back(entry.text);
  return texts;
}

void EventLog::note(const Event& event, const State& after) {
  const Context& context = context_;
  std::visit(
      Overloaded{[&](const FightStarted& /*it*/) { in_this_fight_ = 0; },
                 [&](const Stepped& it) {
                   if (it.ambush)
                     add(context.say("log.ambush", {{"percent", percent_of(it.chance.millionths)}}), palette->danger);
                 },
                 [&](const MonsterHealed& it) {
                   add(context.say("log.monster_healed", {{"hp", it.hp}}), palette->good);
                 },
                 [&](const Fled& it) { add(context.say(it.escaped ? "log.escaped" : "log.caught")); },
                 [&](const FightWon& it) {
                   add(context.say(it.paid ? "log.won" : "log.unpaid",
                                   {{"name", context.shown(it.species)}, {"experience", it.experience}}),
                       palette->gold);
                 },
                 [&](const Looted& it) {
                   add(context.say("log.loot", {{"rarity", context.word("rarities", it.item.rarity)},
                                                {"name", context.shown(it.kind.name)}}),
                       colour_of(it.item.rarity));
                 },
                 [&](const SuppliesFound& it) {
                   add(context.say(it.potions > 0 ? "log.potion" : "log.gold", {{"gold", it.gold}}));
                 },
                 [&](const LeftBehind& it) {
                   add(context.say("log.left", {{"name", context.shown(it.item)}}), palette->danger);
                 },
                 [&](const Healed& it) {
                   add(context.say(std::string("log.healed.").append(name_of(it.by)), {{"hp", it.hp}}), palette->good);
                 },
                 [&](const Rewarded& it) {
                   add(context.say("log.rank", {{"rank", it.rank}}), palette->gold);
                 },
                 [&](const Equipped& it) {
                   if (it.item) add(context.say("log.equipped", {{"name", context.shown(*it.item)}}));
                 },
                 [&](const Traded& it) {
                   add(context.say(it.gold < 0 ? "log.bought" : "log.sold",
                                   {{"name", context.shown(it.item)}, {"gold", std::abs(it.gold)}}));
                 },
                 [&](const LevelCleared& it) {
                   add(context.say("milestones.level_cleared", {{"level", it.level}}), palette->gold);
                   if (after.level == it.level) return;
                   add(context.say("log.descended"), palette->good);
                   note_goal(after.level);
                 },
                 [&](const SkillUsed& it) {
                   add(context.say("log.skill", {{"name", context.word("skills.names", it.skill)}}), palette->steel);
                 },
                 [&](const LimbBroken& it) { add(break_in_words(context, it), palette->gold); },
                 [&](const SideEffect& it) {
                   add(context.say(it.on_hero ? "log.on_you" : "log.on_it",
                                   {{"what", side_effect_in_words(context, it)}}),
                       palette->quiet);
                 },
                 [&](const PhaseBegan& it) {
                   add(context.say("duel.phase_began", {{"phase", it.phase}}), palette->danger);
                 },
                 [&](const Answered& it) {
                   add(context.word(it.answer == 0 ? "first_answers" : "second_answers", it.incident));
                 },
                 [&](const Draught& /*it*/) { add(context.say("log.draught"), palette->gold); },
                 [&](const CandleOut& /*it*/) { add(context.say("log.candle_out"), palette->danger); },
                 [&](const Combined& it) { add(combination_in_words(context, it), palette->good); },
                 [&](const sim::Picked& it) {
                   add(context.say("log.picked", {{"name", entry_name(context, it.option)}}), palette->gold);
                 },
                 [](const auto& /*other*/) {}},
      event);
}

void EventLog::draw_entry(const Entry& entry, Rect row, bool with_sum) const {
  const Vec2 start = row.at(0, 0) + Vec2(0, line_height / 2);
  const float width = context_.canvas.text(entry.text, start, plain(text_size, entry.colour, Align::left, row.w));
  if (!with_sum) return;
  const Vec2 shift = row.h > line_height ? Vec2(margin, line_height - 2) : Vec2(width + margin, 0);
  context_.canvas.text(entry.sum, start + shift,
                       plain(sum_size, palette->quiet, Align::left, std::max(row.w - shift.x, 1.F)));
}

float EventLog::height_of(const Entry& entry, float width) const {
  const float needed = context_.canvas.text_width(entry.text, plain(text_size)) + margin +
                       context_.canvas.text_width(entry.sum, plain(sum_size));
  return !entry.sum.empty() && needed > width ? 2 * line_height : line_height;
}

void EventLog::draw_latest(Rect box) const {
  const auto saved = context_.canvas.save();
  const size_t count = std::min(entries_.size(), static_cast<size_t>(std::max(box.h, 0.F) / line_height));
  box.h = line_height * static_cast<float>(count);
  for (size_t index = 0; index < count; ++index) {
    draw_entry(entries_[index], box.take_bottom(line_height), false);
    context_.canvas.fade(0.95F);
  }
}

void EventLog::draw_blows(Rect box) const {
  constexpr float padding = 5;
  Rect inside = box.inset(margin, padding);
  size_t count =
      std::min({entries_.size(), in_this_fight_, static_cast<size_t>(std::max(inside.h, 0.F) / line_height)});
  if (count == 0) return;
  float width = 0;
  for (size_t index = 0; index < count; ++index)
    width = std::max(width, context_.canvas.text_width(entries_[index].text, plain(text_size)));
  box.w = std::min(box.w, width + 2 * margin);
  box.h = line_height * static_cast<float>(count) + 2 * padding;
  context_.reserve(box);
  context_.canvas.fill(box, faded(palette->night, 0.88F), 9);
  while (count-- > 0) draw_entry(entries_[count], inside.take_top(line_height), false);
}

void EventLog::draw_all(Rect& column) const {
  if (entries_.empty()) draw_entry({context_.say("log.empty"), palette->quiet}, column.take_top(line_height), false);
  for (const Entry& entry : entries_) draw_entry(entry, column.take_top(height_of(entry, column.w), 4), true);
}

}  // namespace clew::delve
