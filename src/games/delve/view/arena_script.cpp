// What the figures do for each event of a fight, and when.
#include "core/overloaded.hpp"
#include "games/delve/view/arena.hpp"

namespace clew::delve {
namespace {

constexpr float entrance_seconds = 0.55F;
constexpr float wind_up_seconds = 0.11F;
constexpr float lunge_seconds = 0.1F;
constexpr float recovery_seconds = 0.24F;
constexpr float lunge = 215;
constexpr float recoil = 46;
/// Words that start any higher rise into the plates.
constexpr float highest_words = -390;

}  // namespace

Arena::Arena(const Context& context, EventLog& log, bool with_entrance)
    : context_(context),
      log_(log),
      fight_(*context.state.fight),
      figure_(context.config.species[fight_.species].look),
      hero_{context.state.hero.hp, static_cast<float>(context.state.hero.hp)},
      monster_{fight_.hp, static_cast<float>(fight_.hp)},
      effects_(context.stage, stage::Effects::World::flat) {
  if (!with_entrance) {
    age_ = long_ago;
    hero_.fallen = hero_.hp == 0 ? 1 : 0;
    return;
  }
  effects_.play(fight_cues->entrances[fight_.encounter], {}, context.word("fight.entrances", fight_.encounter));
  monster_.advance = -600;
  monster_.acting = Gesture::wind_up;
  steps_.push_back({entrance_seconds, [] {}});
  settle();
}

void Arena::play(const stage::Cue& cue, bool hero, Part part, const std::string& words) {
  stage::Cue played = cue;
  if (hurrying_) played.sounds.clear();
  effects_.play(played, spot(hero, part));
  if (cue.words && !words.empty()) announce(*cue.words, hero, part, words);
}

void Arena::announce(const stage::WordsLook& look, bool hero, Part part, const std::string& words) {
  // Towards the middle from where the figure stands at rest, which is clear of it and of the blow.
  const Vec2 at = spot(hero, part) + Vec2(hero ? 60 - hero_.advance : monster_.advance - 70, -70);
  effects_.say(look, {at.x, std::max(at.y, highest_words)}, words);
}

void Arena::land(const Blow& blow) {
  Actor& target = blow.by_hero ? monster_ : hero_;
  const bool on_hero = !blow.by_hero;
  log_.note(blow);
  target.hp = std::max(0, target.hp - blow.damage);
  (blow.by_hero ? fight_.hero_wounds : fight_.monster_wounds).poised = false;
  if (on_hero && blow.parried > 0 && !fight_.duel) fight_.hero_wounds.poised = true;
  if (blow.dodged) {
    target.wanted_advance = -2.5F * recoil;
    return play(fight_cues->dodged, on_hero, blow.part, context_.say("fight.dodged"));
  }
  if (blow.parried > 0) {
    target.advance = -recoil / 2;
    return play(blow.parried == 100 ? fight_cues->blocked : fight_cues->parried, on_hero, blow.part,
                context_.say(blow.damage == 0 ? "fight.blocked" : "fight.parried", {{"damage", blow.damage}}));
  }
  const HitCues& cues = on_hero ? fight_cues->on_hero : fight_cues->on_monster;
  const bool counter = blow.counter > 100;
  play(cues.hit, on_hero, blow.part);
  if (counter) play(cues.counter, on_hero, blow.part);
  if (counter && cues.counter.words) effects_.say(*cues.counter.words, {}, context_.say("fight.counter"));
  target.acting = Gesture::flinch;
  target.advance = -recoil;
  target.flash = 1;
  announce({cues.colour, cues.sizes[counter          ? 2
                                    : blow.aim > 100 ? 1
                                                     : 0]},
           on_hero, blow.part, std::to_string(blow.damage));
}

void Arena::play_blow(const Blow& blow) {
  Actor* const striker = blow.by_hero ? &hero_ : &monster_;
  Actor* const target = blow.by_hero ? &monster_ : &hero_;
  steps_.push_back({wind_up_seconds, [=] {
                      striker->acting = Gesture::wind_up;
                      striker->wanted_advance = -recoil / 2;
                      target->acting.reset();
                      target->wanted_advance = 0;
                    }});
  steps_.push_back({lunge_seconds, [=, this] {
                      striker->acting = blow_at(blow.part);
                      striker->wanted_advance = lunge;
                      play(fight_cues->swing, blow.by_hero, blow.part);
                    }});
  steps_.push_back({recovery_seconds, [=, this] { land(blow); }});
}

void Arena::play_turn(const FightTurn& turn) {
  hero_parry_ = turn.parry;
  monster_parry_ = turn.monster_parry;
  for (const Blow& blow : turn.blows) {
    play_held_blow();
    if (blow.by_hero)
      play_blow(blow);
    else
      held_blow_ = blow;
  }
}

void Arena::play_held_blow() {
  if (const std::optional<Blow> blow = std::exchange(held_blow_, std::nullopt)) play_blow(*blow);
}

void Arena::play_wave_off() {
  steps_.push_back({lunge_seconds, [this] {
                      hero_.acting = Gesture::head;
                      hero_.wanted_advance = lunge;
                      monster_.acting = Gesture::flinch;
                      monster_.hp = 0;
                      play(fight_cues->on_monster.hit, false, Part::torso);
                    }});
}

void Arena::play_victory(const FightWon& won) {
  steps_.push_back(
      {0.85F, [=, this] {
         play(fight_cues->slain, false, Part::torso);
         hero_.acting = Gesture::exult;
         hero_.wanted_advance = 0;
         if (!won.paid) return;
         const stage::Cue& paid = fight_cues->paid;
         play(paid, false, Part::torso);
         if (paid.words)
           announce(*paid.words, true, Part::head, context_.say("fight.experience", {{"experience", won.experience}}));
       }});
}

void Arena::play_healing(bool hero, int32_t hp) {
  steps_.push_back({hero ? 0.4F : 0.25F, [=, this] {
                      (hero ? hero_ : monster_).hp += hp;
                      (hero ? hero_ : monster_).acting = Gesture::drink;
                      play(hero ? fight_cues->drunk : fight_cues->mended, hero, Part::torso, "+" + std::to_string(hp));
                    }});
}

void Arena::play_flight(const Fled& fled) {
  steps_.push_back({0.4F, [=, this] {
                      hero_.wanted_advance = fled.escaped ? -900 : -140;
                      play(fight_cues->fled, true, Part::head,
                           context_.say(fled.escaped ? "fight.escaped" : "fight.caught"));
                    }});
}

void Arena::show(const Event& event) {
  if (!std::holds_alternative<LimbBroken>(event)) play_held_blow();
  std::visit(
      Overloaded{
          [&](const FightTurn& turn) { play_turn(turn); }, [&](const FreeBlow& free) { play_blow(free.blow); },
          [&](const FightWon& won) { play_victory(won); }, [&](const Healed& healed) { play_healing(true, healed.hp); },
          [&](const MonsterHealed& healed) { play_healing(false, healed.hp); },
          [&](const Fled& fled) { play_flight(fled); }, [&](const WavedOff& /*waved*/) { play_wave_off(); },
          [&](const SkillUsed& used) { play_skill(used.skill); }, [&](const LimbBroken& broken) { play_break(broken); },
          [&](const SideEffect& effect) { play_side_effect(effect); },
          [&](const PhaseBegan& began) { play_phase(began.phase); }, [](const auto& /*other*/) {}},
      event);
  steps_.push_back({0, [=, this] { log_.note(event, context_.state); }});
}

void Arena::settle() {
  play_held_blow();
  if (context_.state.hero.hp == 0) {
    steps_.push_back({1.5F, [this] {
                        context_.stage.mixer.play("death");
                        monster_.acting = Gesture::exult;
                        monster_.wanted_advance = 0;
                      }});
  }
  steps_.push_back({0, [this, next = context_.state.fight, hp = context_.state.hero.hp] {
                      hero_.hp = hp;
                      if (!next) return;
                      fight_ = *next;
                      monster_.hp = next->hp;
                      hero_parry_ = monster_parry_ = std::nullopt;
                      for (Actor* actor : {&hero_, &monster_}) {
                        actor->acting.reset();
                        actor->wanted_advance = 0;
                      }
                    }});
}

void Arena::hurry() {
  hurrying_ = true;
  for (; !steps_.empty(); steps_.pop_front()) steps_.front().act();
  hurrying_ = false;
  step_left_ = 0;
}

}  // namespace clew::delve
