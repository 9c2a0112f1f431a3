#include "cli/frame_bench.hpp"

#include "arcade/shell/listed_views.hpp"
#include "cli/stopwatch.hpp"
#include "platform/desktop/system.hpp"
#include "render/gl/draw_calls.hpp"
#include "sim/timeline.hpp"
#include "stage/view/autoplay.hpp"
#include "stage/view/frontend.hpp"

namespace clew::cli {
namespace {

constexpr float tick_seconds = 1.F / ticks_per_second;
constexpr int settling_frames = 100;
constexpr int timed_frames = 300;
constexpr int last_scene_frames = 4 * ticks_per_second;
constexpr int short_sample = 60;
constexpr int frames_per_quad = 5;
constexpr int places_surveyed = 30;

double percentile(std::vector<double> times, size_t percent) {
  std::ranges::sort(times);
  return times[(times.size() - 1) * percent / 100];
}

class Rig {
 public:
  Rig(const sim::GameDefinition& game, const sim::Replay& replay, const FrameTrial& trial)
      : game_(game), replay_(replay), size_(trial.size) {
    frontend_.dress_for(stage::load_profile(game));
    governor_.start(trial.quality, render::Graphics::is_software(), size_.x * size_.y);
  }

  /// With its last scene.
  bool finished() const { return frames_since_end_ > last_scene_frames; }
  float scale() const { return frontend_.graphics.detail.scale; }

  void open(Ticks tick) {
    frames_since_end_ = 0;
    autoplay_.emplace(game_, replay_);
    autoplay_->open(frontend_.stage(), arcade::view_maker(game_), tick);
  }

  double frame() {
    frontend_.graphics.detail = governor_.detail();
    return milliseconds_for([&] {
      autoplay_->advance(tick_seconds);
      draw([&] {
        frontend_.ui.begin_frame(tick_seconds);
        autoplay_->runner().draw();
      });
    });
  }

  double governed_frame() {
    const double spent = frame();
    if (autoplay_->finished()) ++frames_since_end_;
    governor_.note_frame(static_cast<float>(spent), frontend_.graphics.drew_a_world());
    return spent;
  }

  void settle_from(Ticks tick) {
    open(tick);
    for (int count = 0; count < settling_frames; ++count) governed_frame();
  }

  /// The slowest of some evenly spaced places. Each counts with its best frame, which leaves out first-time costs.
  Ticks busiest_tick() {
    std::pair<double, Ticks> busiest;
    for (int place = 0; place < places_surveyed; ++place) {
      const Ticks tick = replay_.result.ticks / places_surveyed * place;
      open(tick);
      busiest = std::max(busiest, {std::min({frame(), frame(), frame()}), tick});
    }
    return busiest.second;
  }

  /// As the replay viewer seeks, to places that go back and forth.
  double longest_seek() {
    autoplay_.reset();
    sim::Timeline timeline(game_.rules, replay_, {});
    timeline.scout(timeline.length());
    double longest = 0;
    for (const int32_t tenths : {9, 1, 7, 3, 5}) {
      const auto seek = [&] {
        const std::unique_ptr<sim::Game> game = timeline.game_at(timeline.length() / 10 * tenths);
        const stage::ViewRunner runner(frontend_.stage(), game_, arcade::view_maker(game_), *game);
        draw([&] { runner.draw(); });
      };
      longest = std::max(longest, milliseconds_for(seek));
    }
    return longest;
  }

  double quad() {
    if (quad_picture_.size() != size_ / 2) {
      quad_picture_.reshape(size_ / 2);
      frontend_.graphics.draw_into(
          quad_picture_, [] {}, rgb(0x806040));
    }
    render::Canvas& canvas = frontend_.graphics.canvas();
    return milliseconds_for([&] {
      draw([&] {
        canvas.blend(render::Blend::replace);
        canvas.shade("shaders/copy.glsl");
        canvas.picture(quad_picture_.picture(), canvas.bounds());
      });
    });
  }

 private:
  void draw(const std::function<void()>& contents) {
    frontend_.graphics.draw_screen(size_, contents);
    if (!render::draw_calls.withheld) render::Graphics::finish();
  }

  const sim::GameDefinition& game_;
  const sim::Replay& replay_;
  Pixels size_;
  stage::Frontend frontend_;
  render::Layer quad_picture_;
  render::Governor governor_;
  std::optional<stage::Autoplay> autoplay_;
  int frames_since_end_ = 0;
};

}  // namespace

FrameFigures time_frames(const sim::GameDefinition& game, const sim::Replay& replay, const FrameTrial& trial) {
  FrameFigures figures;
  Rig rig(game, replay, trial);
  figures.opening = milliseconds_for([&] {
    rig.open(0);
    rig.frame();
  });

  if (!trial.whole) {
    const Ticks busiest = rig.busiest_tick();
    figures.from_tick = std::max(busiest - timed_frames / 2, 0);
    // What comes just before it may have no world for the governor to settle on.
    rig.settle_from(busiest);
  }
  rig.settle_from(std::max(figures.from_tick - settling_frames, 0));
  std::vector<double> times;
  std::vector<double> quads;
  while (times.size() < timed_frames || (trial.whole && !rig.finished())) {
    const int64_t calls_before = render::draw_calls.made;
    times.push_back(rig.governed_frame());
    figures.scale = std::min(figures.scale, rig.scale());
    figures.draw_calls = std::max(figures.draw_calls, render::draw_calls.made - calls_before);
    // Among the frames, so that both meet the machine in the same state.
    if (times.size() % frames_per_quad == 0) quads.push_back(rig.quad());
  }
  figures.median = percentile(times, 50);
  figures.p99 = percentile(times, 99);
  figures.longest = percentile(times, 100);
  figures.megabytes = platform::resident_megabytes();
  figures.quad = percentile(quads, 50);
  figures.seek = rig.longest_seek();

  rig.open(figures.from_tick + (timed_frames - short_sample) / 2);
  render::draw_calls.withheld = true;
  times.resize(short_sample);
  for (double& time : times) time = rig.frame();
  render::draw_calls.withheld = false;
  figures.own = percentile(times, 50);
  return figures;
}

}  // namespace clew::cli
