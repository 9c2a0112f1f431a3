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

constexpr Pose hero_wound_up{.weapon = -95, .head = -4, .body = -9, .guard = 14};
constexpr Each<Part, Pose> hero_strikes{
    {{-8, -6, 10, -16, 44}, {30, 0, 17, 8, 44}, {16, 0, 14, 2, 44}, {48, 6, 27, 34, 44}}};
constexpr Pose hero_flinch{.weapon = -20, .head = -18, .body = -15, .sink = 8, .guard = -30};
constexpr Pose hero_drinking{.head = -20, .body = -6, .guard = -70};
constexpr Pose monster_wound_up{.weapon = 60, .head = 10, .body = 12, .sink = -10};
constexpr Each<Part, Pose> monster_strikes{
    {{18, -6, -14, -20}, {-18, -6, -18, 0}, {-6, -4, -15, 0}, {-48, -12, -24, 24}}};
constexpr Pose monster_flinch{.weapon = 28, .head = 20, .body = 14, .sink = 6, .guard = -16};

const render::Burst slash{.picture = "games/delve/icons#slash",
                          .count = 1,
                          .size = 190,
                          .growth = 1.6F,
                          .seconds = 0.2F,
                          .speed = 0,
                          .spin = 1};
const render::Burst sparks{.picture = "sprites#star",
                           .count = 16,
                           .colour = rgb(0xfff0b0),
                           .end_colour = rgb(0xff8030),
                           .size = 38,
                           .seconds = 0.4F,
                           .speed = 720,
                           .pull = {0, 900, 0},
                           .drag = 4,
                           .spin = 8};
const render::Burst drops{.picture = "sprites#dot",
                          .count = 16,
                          .colour = palette::thread,
                          .size = 19,
                          .seconds = 0.55F,
                          .speed = 480,
                          .pull = {0, 1500, 0},
                          .glows = false};
const render::Burst ring{.picture = "sprites#ring",
                         .count = 1,
                         .colour = palette::steel,
                         .size = 70,
                         .growth = 3.6F,
                         .seconds = 0.3F,
                         .speed = 0};
const render::Burst counter_ring{.picture = "sprites#ring",
                                 .count = 1,
                                 .colour = palette::gold,
                                 .size = 120,
                                 .growth = 4.5F,
                                 .seconds = 0.35F,
                                 .speed = 0};
const render::Burst smoke{.picture = "sprites#puff",
                          .count = 12,
                          .colour = rgb(0x6a5a66, 0.7F),
                          .size = 130,
                          .growth = 1.8F,
                          .seconds = 0.8F,
                          .speed = 200,
                          .scatter = 110,
                          .pull = {0, -120, 0},
                          .spin = 1,
                          .glows = false};
const render::Burst coins{.picture = "games/delve/icons#gold",
                          .count = 9,
                          .size = 44,
                          .growth = 0.9F,
                          .seconds = 0.75F,
                          .speed = 330,
                          .pull = {0, 1900, 0},
                          .drag = 0.4F,
                          .spin = 7,
                          .glows = false};
const render::Burst healing{.picture = "sprites#star",
                            .count = 16,
                            .colour = palette::good,
                            .size = 40,
                            .seconds = 0.8F,
                            .speed = 60,
                            .scatter = 100,
                            .pull = {0, -420, 0}};

}  // namespace

Arena::Arena(const Desk& desk, Journal& journal, bool with_entrance)
    : desk_(desk),
      journal_(journal),
      fight_(*desk.state.fight),
      figure_(desk.config.species[fight_.species].look),
      hero_{desk.state.hero.hp, static_cast<float>(desk.state.hero.hp)},
      monster_{fight_.hp, static_cast<float>(fight_.hp)},
      impact_(desk.stage.comfort),
      particles_(desk.stage.graphics.art) {
  if (!with_entrance) {
    age_ = 10;
    hero_.fallen = hero_.hp == 0 ? 1 : 0;
    return;
  }
  constexpr Each<Encounter, std::string_view> stings{"ambush", "challenge", "boss"};
  sound(stings[index_of(fight_.encounter)]);
  impact_.shake(0.8F, 0.25F);
  floaters_.add(desk.word("fight.entrances", fight_.encounter), {-60, -380, 0}, palette::danger, 76);
  monster_.advance = -600;
  monster_.acting = monster_wound_up;
  cues_.push_back({entrance_seconds, [] {}});
  settle();
}

void Arena::sound(std::string_view name) const {
  if (!hurrying_) desk_.stage.mixer.play(name);
}

void Arena::announce(std::string text, bool hero, Part part, Colour colour, float size) {
  // Towards the middle from where the figure stands at rest, which is clear of it and of the blow.
  const Vec2 at = spot(hero, part) + Vec2(hero ? 60 - hero_.advance : monster_.advance - 70, -70);
  floaters_.add(std::move(text), {at.x, std::max(at.y, highest_words), 0}, colour, size);
}

void Arena::land(const Blow& blow) {
  Actor& target = blow.by_hero ? monster_ : hero_;
  const bool on_hero = !blow.by_hero;
  const Vec3 at(spot(on_hero, blow.part), 0);
  journal_.note(blow);
  target.hp = std::max(0, target.hp - blow.damage);
  (blow.by_hero ? fight_.hero_wounds : fight_.monster_wounds).poised = false;
  if (on_hero && blow.parried > 0) fight_.hero_wounds.poised = true;
  if (blow.dodged) {
    target.wanted_advance = -2.5F * recoil;
    sound("dodge");
    return announce(desk_.say("fight.dodged"), on_hero, blow.part, palette::paper, 36);
  }
  if (blow.parried > 0) {
    particles_.emit(sparks, at);
    particles_.emit(ring, at);
    sound(blow.parried == 100 ? "block" : "steel");
    target.advance = -recoil / 2;
    impact_.shake(0.35F);
    impact_.freeze(0.06F);
    return announce(desk_.say(blow.damage == 0 ? "fight.blocked" : "fight.parried", {{"damage", blow.damage}}), on_hero,
                    blow.part, palette::steel, 38);
  }
  particles_.emit(slash, at);
  particles_.emit(drops, at, {on_hero ? -220 : 220, -220, 0});
  sound(on_hero ? "hurt" : "hit");
  target.acting = on_hero ? hero_flinch : monster_flinch;
  target.advance = -recoil;
  target.flash = 1;
  const bool counter = blow.counter > 100;
  if (counter) {
    particles_.emit(sparks, at);
    particles_.emit(counter_ring, at);
    sound("counter");
    floaters_.add(desk_.say("fight.counter"), {-60, -470, 0}, on_hero ? palette::danger : palette::white, 44);
  }
  impact_.shake(on_hero || counter ? 1 : 0.6F);
  impact_.freeze(counter ? 0.1F : 0.07F);
  if (on_hero) impact_.flash(faded(palette::thread, 0.16F));
  announce(std::to_string(blow.damage), on_hero, blow.part, on_hero ? palette::danger : palette::gold,
           counter          ? 88
           : blow.aim > 100 ? 72
                            : 58);
}

void Arena::play_blow(const Blow& blow) {
  Actor* const striker = blow.by_hero ? &hero_ : &monster_;
  Actor* const target = blow.by_hero ? &monster_ : &hero_;
  cues_.push_back({wind_up_seconds, [=] {
                     striker->acting = blow.by_hero ? hero_wound_up : monster_wound_up;
                     striker->wanted_advance = -recoil / 2;
                     target->acting.reset();
                     target->wanted_advance = 0;
                   }});
  cues_.push_back({lunge_seconds, [=, this] {
                     striker->acting = (blow.by_hero ? hero_strikes : monster_strikes)[index_of(blow.part)];
                     striker->wanted_advance = lunge;
                     sound("swing");
                   }});
  cues_.push_back({recovery_seconds, [=, this] { land(blow); }});
}

void Arena::play_turn(const FightTurn& turn) {
  hero_parry_ = turn.parry;
  monster_parry_ = turn.monster_parry;
  for (const Blow& blow : turn.blows) play_blow(blow);
}

void Arena::play_victory(const FightWon& won) {
  cues_.push_back(
      {0.85F, [=, this] {
         const Vec3 at(spot(false, Part::torso), 0);
         sound("slain");
         hero_.acting = hero_cheer;
         hero_.wanted_advance = 0;
         particles_.emit(smoke, at);
         if (!won.paid) return;
         sound("coins");
         particles_.emit(coins, at, {-120, -620, 0});
         announce(desk_.say("fight.experience", {{"experience", won.experience}}), true, Part::head, palette::gold, 40);
       }});
}

void Arena::show(const Event& event) {
  std::visit(
      Overloaded{[&](const FightTurn& turn) { play_turn(turn); }, [&](const FreeBlow& free) { play_blow(free.blow); },
                 [&](const FightWon& won) { play_victory(won); },
                 [&](const Healed& healed) {
                   cues_.push_back({0.4F, [=, this] {
                                      hero_.hp += healed.hp;
                                      hero_.acting = hero_drinking;
                                      sound("potion");
                                      particles_.emit(healing, Vec3(spot(true, Part::torso), 0));
                                      announce("+" + std::to_string(healed.hp), true, Part::head, palette::good, 52);
                                    }});
                 },
                 [&](const MonsterHealed& healed) {
                   cues_.push_back({0.25F, [=, this] {
                                      monster_.hp += healed.hp;
                                      sound("mend");
                                      particles_.emit(healing, Vec3(spot(false, Part::torso), 0));
                                      announce("+" + std::to_string(healed.hp), false, Part::legs, palette::good, 48);
                                    }});
                 },
                 [&](const Fled& fled) {
                   cues_.push_back({0.4F, [=, this] {
                                      sound("flee");
                                      hero_.wanted_advance = fled.escaped ? -900 : -140;
                                      announce(desk_.say(fled.escaped ? "fight.escaped" : "fight.caught"), true,
                                               Part::head, palette::paper, 38);
                                    }});
                 },
                 [](const auto& /*other*/) {}},
      event);
  cues_.push_back({0, [=, this] { journal_.note(event); }});
}

void Arena::settle() {
  if (desk_.state.hero.hp == 0) {
    cues_.push_back({1.5F, [this] {
                       desk_.stage.mixer.play("death");
                       monster_.acting = monster_wound_up;
                       monster_.wanted_advance = 0;
                     }});
  }
  cues_.push_back({0, [this, next = desk_.state.fight] {
                     if (!next) return;
                     fight_ = *next;
                     hero_parry_ = monster_parry_ = std::nullopt;
                     for (Actor* actor : {&hero_, &monster_}) {
                       actor->acting.reset();
                       actor->wanted_advance = 0;
                     }
                   }});
}

void Arena::hurry() {
  hurrying_ = true;
  for (; !cues_.empty(); cues_.pop_front()) cues_.front().act();
  hurrying_ = false;
  cue_left_ = 0;
}

}  // namespace clew::delve
