#include "server/hub.hpp"

#include <utility>

#include "core/overloaded.hpp"
#include "net/payloads.hpp"
#include "server/limits.hpp"

namespace clew::server {
namespace {

using net::Cause;

constexpr double seconds_between_ticks = 0.25;
constexpr double seconds_of_burst = 2;
constexpr size_t shortest_token = 16;
constexpr size_t longest_token = 64;
constexpr const char* token_rule = "a token is 16 to 64 letters, and a session up to 64";
/// With no vowels, so that no code is a word.
constexpr std::string_view code_letters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr int code_length = 5;
/// Joining may be answered with a whole match, so it counts as this many messages.
constexpr double cost_of_joining = 40;

}  // namespace

Hub::Hub(Outlet& outlet, const std::string& records, int judges, const std::function<void()>& wake)
    : outlet_(outlet), clerks_(records, std::min(judges, 1), wake), judges_(records, judges, wake) {}

void Hub::connect(Peer peer) {
  const double now = outlet_.seconds();
  guests_[peer] = {.since = now, .counted = now - seconds_of_burst};
  if (guests_.size() > most_connections) turn_away(peer, Cause::full, "the server is full");
}

void Hub::disconnect(Peer peer) {
  const auto gone = guests_.extract(peer);
  if (gone && !gone.mapped().room.empty()) room_of(gone.mapped()).drop(peer);
}

void Hub::turn_away(Peer peer, Cause cause, const std::string& reason) {
  if (!guests_.contains(peer)) return;
  send(peer, net::Refusal{0, cause, reason});
  outlet_.close(peer);
  disconnect(peer);
}

bool Hub::is_within_rate(Guest& guest, size_t bytes) const {
  const double now = outlet_.seconds();
  const double passed = now - std::exchange(guest.counted, now);
  guest.messages = std::min(guest.messages + passed * messages_a_second, seconds_of_burst * messages_a_second) - 1;
  guest.bytes =
      std::min(guest.bytes + passed * bytes_a_second, seconds_of_burst * bytes_a_second) - static_cast<double>(bytes);
  return guest.messages >= 0 && guest.bytes >= 0;
}

void Hub::receive(Peer peer, std::string_view line) {
  const auto found = guests_.find(peer);
  if (found == guests_.end()) return;
  if (!is_within_rate(found->second, line.size()))
    return turn_away(peer, Cause::flood, "more than 120 messages or 1 MB a second were sent");
  try {
    dispatch(peer, found->second, net::read_to_server(line));
  } catch (const Refused& refused) {
    if (!found->second.welcomed || refused.kind == Cause::flood) return turn_away(peer, refused.kind, refused.cause());
    send(peer, net::Refusal{0, refused.kind, refused.cause()});
  } catch (const Error& error) {
    turn_away(peer, error.is_of_unknown() && !found->second.who ? Cause::version : Cause::broken, error.cause());
  }
}

void Hub::dispatch(Peer peer, Guest& guest, net::ToServer message) {
  require(std::holds_alternative<net::Hello>(message) ? !guest.who : guest.welcomed,
          "a hello comes first and once, and the rest after its welcome");
  std::visit(Overloaded{[&](net::Hello& it) { greet(peer, guest, std::move(it)); },
                        [&](net::Ping& it) { send(peer, it); }, [&](net::Join& it) { join(peer, guest, it); },
                        [&](net::Act& it) {
                          it.deed == net::Deed::leave ? leave(peer, guest) : room_of(guest).act(peer, it.deed);
                        },
                        [&](net::Choose& it) { room_of(guest).choose(peer, it.plan); },
                        [&](net::Say& it) { room_of(guest).say(peer, it.phrase); },
                        [&](net::Moves& it) { room_of(guest).relay(peer, std::move(it)); },
                        [&](net::Submit& it) { judge(peer, guest, std::move(it)); },
                        [&](net::AskBoards& it) {
                          ask(clerks_, peer, guest, it.id, [it](Records& records) {
                            return net::Boards{it.id, records.boards(it.game)};
                          });
                        },
                        [&](net::AskPage& it) {
                          ask(clerks_, peer, guest, it.id, [it](Records& records) {
                            net::Page page = records.page(it.board, it.from);
                            page.id = it.id;
                            return page;
                          });
                        },
                        [&](net::AskRun& it) {
                          ask(clerks_, peer, guest, it.id, [it](Records& records) {
                            return net::RunFile{it.id, records.replay(it.run)};
                          });
                        }},
             message);
}

void Hub::greet(Peer peer, Guest& guest, net::Hello hello) {
  require(std::max(hello.token.size(), hello.session.size()) <= longest_token, token_rule);
  guest.who = hello;
  if (hello.name.empty() && hello.token.empty()) {
    guest.welcomed = true;
    return send(peer, net::Welcome{});
  }
  if (const std::string fault = net::fault_in_name(hello.name); !fault.empty()) throw Refused(Cause::bad_name, fault);
  require(hello.token.size() >= shortest_token, token_rule);
  ask(clerks_, peer, guest, 0, [hello = std::move(hello)](Records& records) {
    records.claim(hello.name, hello.token);
    return net::Welcome{};
  });
}

Room& Hub::room_of(const Guest& guest) {
  const auto found = rooms_.find(guest.room);
  if (found == rooms_.end()) throw Refused(Cause::no_room, "you are in no room");
  return found->second;
}

std::string Hub::new_code() {
  std::string code;
  while (code.empty() || rooms_.contains(code)) {
    Random random{outlet_.entropy()};
    code.resize(code_length);
    for (char& letter : code) letter = random.pick(code_letters);
  }
  return code;
}

void Hub::leave(Peer peer, Guest& guest) {
  if (guest.room.empty()) return;
  Room& room = room_of(guest);
  room.act(peer, net::Deed::leave);
  if (room.is_empty()) rooms_.erase(guest.room);
  guest.room.clear();
}

void Hub::join(Peer peer, Guest& guest, const net::Join& wanted) {
  const net::Hello who = guest.who.value_or(net::Hello{});
  if (who.name.empty()) throw Refused(Cause::no_room, "a room needs a name and a token");
  guest.messages -= cost_of_joining;
  leave(peer, guest);
  const std::string code = wanted.code.empty() ? new_code() : net::room_code(wanted.code);
  if (!rooms_.contains(code)) {
    if (!wanted.code.empty() && ++guest.wrong_codes > most_wrong_codes)
      throw Refused(Cause::flood, "too many wrong codes");
    if (!wanted.plan) throw Refused(Cause::no_room, "there is no room " + code);
    if (rooms_.size() >= most_rooms) throw Refused(Cause::full, "the server has no room free");
    try {
      rooms_.try_emplace(code, outlet_, code, *wanted.plan);
    } catch (const Refused& refused) {
      throw Refused(Cause::no_room, refused.cause());
    }
  }
  const std::optional<Peer> replaced = rooms_.at(code).admit(peer, who);
  guest.room = code;
  if (!replaced) return;
  guests_.erase(*replaced);
  outlet_.close(*replaced);
}

void Hub::judge(Peer peer, Guest& guest, net::Submit submit) {
  const std::string name = guest.who.value_or(net::Hello{}).name;
  if (name.empty()) return send(peer, net::Refusal{submit.id, Cause::bad_name, "a run needs a name and a token"});
  if (guest.is_being_judged) return send(peer, net::Refusal{submit.id, Cause::busy, "send one run at a time"});
  const int32_t id = submit.id;
  ask(judges_, peer, guest, id, [name, submit = std::move(submit), now = outlet_.utc_seconds()](Records& records) {
    net::Accepted accepted = records.add(judge_entry(net::replay_from(submit.replay), name, now, seconds_to_judge));
    accepted.id = submit.id;
    return accepted;
  });
}

void Hub::ask(Workers& workers, Peer peer, Guest& guest, int32_t id, std::function<net::FromServer(Records&)> work) {
  const bool is_verdict = &workers == &judges_;
  auto job = [this, peer, id, is_verdict, work = std::move(work)](Records& records) -> std::function<void()> {
    net::FromServer message;
    try {
      message = work(records);
    } catch (const Refused& refused) {
      message = net::Refusal{id, refused.kind, refused.cause()};
    } catch (const std::exception& error) {
      message = net::Refusal{id, Cause::rejected, error.what()};
    }
    return [this, peer, is_verdict, message = std::move(message)] { answer(peer, message, is_verdict); };
  };
  const bool has_turn = guest.questions < most_open_questions;
  if (!has_turn || !workers.add(std::move(job), is_verdict ? most_waiting_jobs : most_connections))
    return send(peer, net::Refusal{id, Cause::busy, "the server is busy; try again soon"});
  ++guest.questions;
  guest.is_being_judged |= is_verdict;
}

void Hub::answer(Peer peer, const net::FromServer& message, bool is_verdict) {
  const auto found = guests_.find(peer);
  if (found == guests_.end()) return;
  Guest& guest = found->second;
  --guest.questions;
  guest.is_being_judged &= !is_verdict;
  const auto* refusal = std::get_if<net::Refusal>(&message);
  if (!guest.welcomed && refusal != nullptr) return turn_away(peer, refusal->cause, refusal->reason);
  guest.welcomed = true;
  send(peer, message);
}

void Hub::update() {
  clerks_.finish();
  judges_.finish();
  const double now = outlet_.seconds();
  if (now - ticked_ < seconds_between_ticks) return;
  ticked_ = now;
  for (auto& [code, room] : rooms_) room.tick();
  std::erase_if(rooms_, [](const auto& it) { return it.second.is_empty(); });
  std::vector<Peer> silent;
  for (const auto& [peer, guest] : guests_) {
    if (!guest.who && now - guest.since > seconds_of_patience) silent.push_back(peer);
  }
  for (const Peer peer : silent) turn_away(peer, Cause::broken, "no hello came");
}

}  // namespace clew::server
