#include "arcade/online/online.hpp"

#include "arcade/online/match_run.hpp"
#include "arcade/online/online_screens.hpp"
#include "arcade/shell/arcade.hpp"
#include "content/translation.hpp"
#include "core/text.hpp"
#include "net/identity.hpp"
#include "store/outbox.hpp"
#include "ui/rich_text.hpp"

namespace clew::arcade {
namespace {

constexpr const char* server_setting = "server";
constexpr float seconds_between_tries = 20;
/// A page that was hidden has had no chance to hear anything.
constexpr float longest_gap = 1;

std::optional<platform::ServerAddress> stored_server(const Arcade& arcade) try {
  const Value* url = arcade.preferences.find(server_setting);
  if (url == nullptr || url->is_null()) return std::nullopt;
  auto server = platform::ServerAddress::parse(url->as_text());
  const Hooks& hooks = arcade.hooks;
  if (hooks.address.empty() || (hooks.is_served && server == platform::ServerAddress::parse(hooks.address)))
    return server;
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

Online::Online(Arcade& arcade) : arcade_(arcade), server_(stored_server(arcade)) {
  if (!server_) return;
  for (std::string& id : store::outbox(arcade.files)) unsent_.push_back(std::move(id));
}

bool Online::is_offered() const { return arcade_.hooks.address.empty() || arcade_.hooks.is_served; }

void Online::choose(std::optional<platform::ServerAddress> server) {
  if (server == server_) return;
  client_.reset();
  sending_ = false;
  for (; !server && !unsent_.empty(); unsent_.pop_front()) store::remove_from_outbox(arcade_.files, unsent_.front());
  server_ = std::move(server);
  arcade_.preferences.set(Value::map({{server_setting, server_ ? Value(server_->url()) : Value()}}));
}

net::Hello Online::hello() {
  named_from_ = arcade_.settings().name;
  net::Hello own = net::hello_to(server_.value_or(platform::ServerAddress{}), arcade_.preferences,
                                 std::string(trimmed(named_from_)), [this] { return arcade_.platform.entropy(); });
  name_ = own.name;
  return own;
}

net::Client& Online::client() {
  if (!client_)
    client_ = std::make_unique<net::Client>([this] { return server_ ? arcade_.platform.connect(*server_) : nullptr; },
                                            hello());
  return *client_;
}

void Online::send_later(const store::Record& run) {
  if (!server_ || run.result.ticks == 0 || run.notes.slowed || (run.custom && run.trial.empty())) return;
  store::add_to_outbox(arcade_.files, run.id);
  unsent_.push_back(run.id);
  until_sending_ = 0;
}

void Online::send_next() {
  const std::string id = unsent_.front();
  if (!client().is_online()) return;
  const std::optional<sim::Replay> replay = arcade_.runs.records().contains(id) ? arcade_.runs.open(id) : std::nullopt;
  if (!replay) {
    store::remove_from_outbox(arcade_.files, id);
    return unsent_.pop_front();
  }
  sending_ = true;
  client().submit(sim::write_replay(*replay), [this, id](const auto& verdict) { take_verdict(id, verdict); });
}

void Online::take_verdict(const std::string& id, const std::variant<net::Accepted, net::Refusal>& verdict) {
  sending_ = false;
  const auto* refusal = std::get_if<net::Refusal>(&verdict);
  if (refusal != nullptr && refusal->is_passing()) {
    until_sending_ = seconds_between_tries;
    return;
  }
  store::remove_from_outbox(arcade_.files, id);
  std::erase(unsent_, id);
  arcade_.trace(Value::map({{"type", "submitted"}, {"accepted", refusal == nullptr}}));
  const auto run = arcade_.runs.records().find(id);
  if (refusal != nullptr) {
    // Both players of a mode for two send its one run.
    if (run == arcade_.runs.records().end() || run->second.notes.seats.empty())
      arcade_.complain(
          arcade_.text("online.refused", {{"reason", content::translated_message(arcade_.text, refusal->reason)}}));
    return;
  }
  if (run != arcade_.runs.records().end() && run->second.result.tally.score == 0) return;
  const auto& accepted = std::get<net::Accepted>(verdict);
  arcade_.toasts.add({.text = arcade_.text(accepted.day_rank ? "online.placed_today" : "online.placed",
                                           {{"rank", accepted.day_rank.value_or(accepted.rank)}})});
}

void Online::pass_on_news(net::Client& linked) {
  for (const net::Refusal& refusal : linked.take_refusals()) arcade_.complain(refusal.reason);
  for (const net::Say& said : linked.take_sayings()) {
    if (said.phrase == net::Phrase::ready) ready_.insert(said.name);
    if (said.phrase == net::Phrase::wait || said.phrase == net::Phrase::bye) ready_.erase(said.name);
    const std::string phrase = arcade_.text("room.phrases." + std::string(name_of(said.phrase)));
    arcade_.trace(Value::map({{"type", "said"}, {"name", said.name}, {"text", phrase}}));
    arcade_.toasts.add(
        {.text = arcade_.text("room.said", {{"name", ui::literal(said.name)}, {"phrase", phrase}}), .seconds = 2.5F});
  }
}

void Online::follow_match(const std::shared_ptr<net::Match>& latest) {
  const std::optional<int32_t> seat = match_ ? match_->state().yours : std::nullopt;
  if (seat && (latest != match_ || match_->run(*seat).game().over()) && !std::exchange(stored_, true))
    store_own_run(arcade_, *match_);
  if (latest == match_) return;
  match_ = latest;
  stored_ = false;
  ready_.clear();
  if (match_) open_match(arcade_, match_);
}

void Online::update(float seconds, bool in_play) {
  until_sending_ -= seconds;
  if (!unsent_.empty() && !sending_ && !in_play && until_sending_ <= 0) send_next();
  if (!client_) return;
  if (!client_->wants_room()) ready_.clear();
  if (named_from_ != arcade_.settings().name) client_->rename(hello().name);
  client_->update(std::min(seconds, longest_gap));
  if (client_->match()) client_->match()->pass(seconds);
  pass_on_news(*client_);
  follow_match(client_->match());
}

}  // namespace clew::arcade
