#include "net/client.hpp"

#include "catalog/game_list.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "net/payloads.hpp"
#include "store/calendar.hpp"

namespace clew::net {
namespace {

// In seconds.
constexpr float silence_before_ping = 3;
constexpr float silence_before_cut = 10;
constexpr float retry_in_a_room = 0.5F;
constexpr float longest_retry = 30;
constexpr size_t longest_reason = 200;
constexpr size_t most_unread = 16;

/// A server's text is shown, and its rows are drawn, so neither is taken on trust.
void tidy(FromServer& message) {
  if (auto* refusal = std::get_if<Refusal>(&message)) refusal->reason = typeable(refusal->reason, longest_reason);
  if (auto* say = std::get_if<Say>(&message)) say->name = typeable(say->name, longest_name);
  if (auto* page = std::get_if<Page>(&message)) {
    for (store::Record& row : page->rows) {
      row.result.tally.details.as_map();
      row.notes.name = typeable(row.notes.name, longest_name);
      require(row.notes.played >= 0 && row.notes.played <= store::last_second && row.notes.seats.size() <= 2,
              "a row is out of range");
      row.game = catalog::game_named(row.game).rules.id;
    }
  }
}

}  // namespace

Client::Client(platform::Connect connect, Hello hello) : connect_(std::move(connect)), hello_(std::move(hello)) {}

void Client::dial() {
  link_ = connect_();
  silence_ = 0;
  if (!link_) return hang_up("there is no network");
  link_->send(write_to_server(hello_));
}

void Client::hang_up(const std::string& problem) {
  link_.reset();
  welcomed_ = match_is_level_ = false;
  problem_ = problem;
  until_retry_ = joining_ ? retry_in_a_room : std::min(1 + offline_for_ / 2, longest_retry);
  for (auto& [id, question] : std::exchange(questions_, {})) question.answer(Refusal{id, Cause::busy, problem});
}

void Client::rename(std::string name) {
  hello_.name = std::move(name);
  hang_up("");
  turned_away_ = false;
  until_retry_ = 0;
}

void Client::update(float seconds) {
  offline_for_ = welcomed_ ? 0 : offline_for_ + seconds;
  const bool never_got_there = !room_ && !link_ && !problem_.empty() && until_retry_ > 0;
  if (joining_ && (turned_away_ || never_got_there || offline_for_ > seconds_to_return)) {
    refusals_.push_back({0, Cause::busy, problem_});
    forget_room();
  }
  until_retry_ -= seconds;
  if (!link_ && !turned_away_ && (until_retry_ <= 0 || !questions_.empty())) dial();
  if (turned_away_ && !questions_.empty()) hang_up(problem_);
  if (!link_) return;
  silence_ += seconds;
  for (const std::string& text : link_->receive()) read(text);
  if (!link_) return;
  if (const std::optional<std::string> cause = link_->closed()) return hang_up(*cause);
  if (silence_ > silence_before_cut) return hang_up("the server does not answer");
  if (!welcomed_) return;
  if (silence_ > silence_before_ping && !std::exchange(pinged_, true)) tell(Ping{});
  for (auto& [id, question] : questions_) {
    if (!question.line.empty()) link_->send(std::exchange(question.line, {}));
  }
  if (const std::optional<Moves> moves = match_is_level_ ? match_->take_moves() : std::nullopt) tell(*moves);
}

void Client::read(const std::string& text) {
  silence_ = 0;
  pinged_ = false;
  for (const std::string_view line : split(text, '\n')) {
    if (!link_ || line.empty()) continue;
    try {
      FromServer message = read_from_server(line);
      tidy(message);
      hear(message);
    } catch (const Error& error) {
      turned_away_ = true;
      refusals_.push_back({0, error.is_of_unknown() ? Cause::version : Cause::broken, error.cause()});
      forget_room();
      hang_up(error.cause());
    }
  }
}

void Client::hear(const FromServer& message) {
  std::visit(Overloaded{[&](const Welcome&) {
                          welcomed_ = true;
                          problem_.clear();
                          if (joining_) tell(*joining_);
                        },
                        [](const Ping&) {}, [&](const Refusal& it) { hear_refusal(it); },
                        [&](const RoomState& it) { hear_room(it); },
                        [&](const Say& it) {
                          if (sayings_.size() < most_unread) sayings_.push_back(it);
                        },
                        [&](const MatchState& it) { hear_match(it); },
                        [&](const Moves& it) {
                          if (match_is_level_) match_->hear(it);
                        },
                        [&](const auto& it) { answer(it.id, message); }},
             message);
}

void Client::hear_refusal(const Refusal& refusal) {
  if (refusal.id != 0) return answer(refusal.id, refusal);
  if (refusals_.size() < most_unread) refusals_.push_back(refusal);
  if (welcomed_ && refusal.cause != Cause::no_room && (refusal.cause != Cause::full || room_)) return;
  forget_room();
  if (welcomed_) return;
  turned_away_ = !refusal.is_passing() && refusal.cause != Cause::full;
  hang_up(refusal.reason);
}

void Client::hear_room(RoomState room) {
  if (!joining_) return;
  const auto is_member = [&](int32_t place) { return place >= 0 && place < std::ssize(room.members); };
  require(is_member(room.you) && is_member(room.host) && room.members.size() <= most_players + most_watchers,
          "the room's members are wrong");
  const sim::Rulebook& rules = catalog::game_named(room.plan.game).rules;
  rules.require_mode(rules.latest(), room.plan.mode);
  for (Member& member : room.members) member.name = typeable(member.name, longest_name);
  room.code = room_code(room.code);
  joining_ = Join{room.code};
  room_ = std::move(room);
}

void Client::hear_match(const MatchState& state) {
  if (!room_) return;
  if (match_ && match_->state().match == state.match) {
    match_->catch_up(state);
  } else {
    match_ = Match::open(state);
  }
  match_is_level_ = true;
}

void Client::join(Join wanted) {
  forget_room();
  joining_ = std::move(wanted);
  until_retry_ = offline_for_ = 0;
  tell(*joining_);
}

void Client::leave() {
  if (joining_) tell(Act{Deed::leave});
  forget_room();
}

void Client::forget_room() {
  joining_.reset();
  room_.reset();
  match_.reset();
  match_is_level_ = false;
}

void Client::tell(const ToServer& message) {
  if (welcomed_) link_->send(write_to_server(message));
}

template <class Answer, class Asked>
void Client::ask(Asked question, Then<Answer> then) {
  question.id = ++asked_;
  questions_[asked_] = {write_to_server(question), [then = std::move(then)](const FromServer& message) {
                          if (const auto* wanted = std::get_if<Answer>(&message)) return then(*wanted);
                          const auto* refusal = std::get_if<Refusal>(&message);
                          then(refusal != nullptr ? *refusal : Refusal{.reason = "the answer is of the wrong kind"});
                        }};
}

void Client::answer(int32_t id, const FromServer& message) {
  if (auto question = questions_.extract(id)) question.mapped().answer(message);
}

void Client::submit(std::string_view file, Then<Accepted> then) {
  Submit question{.replay = replay_text(file)};
  if (file.size() > largest_sent_replay || write_to_server(question).size() + sizeof(int64_t) > largest_upload)
    return then(Refusal{.cause = Cause::rejected, .reason = "the replay is larger than a server takes"});
  ask(std::move(question), std::move(then));
}

void Client::ask_boards(std::string game, Then<Boards> then) {
  ask(AskBoards{.game = std::move(game)}, std::move(then));
}

void Client::ask_page(BoardName board, int32_t from, Then<Page> then) {
  ask(AskPage{.board = std::move(board), .from = {from}}, std::move(then));
}

void Client::ask_run(std::string run, Then<RunFile> then) { ask(AskRun{.run = std::move(run)}, std::move(then)); }

}  // namespace clew::net
