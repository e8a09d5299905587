#pragma once

#include "core/capture/Timebase.h"
#include "core/engine/Command.h"
#include "ui/panes/analyzer/WaveScene.h"
#include "ui/panes/analyzer/WaveformStore.h"

#include <QObject>

class QMenu;

namespace swordsim {

/// The analyzer without its widgets: its settings, and the scene that they make of a running design's view, or of
/// a recording.
class Instrument : public QObject {
    Q_OBJECT

public:
    enum class Preset { Line, Frame, Tone };

    /// All settings at once. Whenever the design is paused at `moment`, `window` is shown, until the user moves it.
    struct Arrangement {
        std::vector<Channel> channels;
        Trigger trigger;
        TimeWindow window;
        SimTime moment{};
    };

    Instrument();

    /// A new build of the same design keeps the trigger, and the channels that it still has.
    void setDesign(const DesignPtr& design, bool isReload = false);
    /// In the place of a design. Another run of the same bench keeps the channels, the marker and a chosen window.
    void setRecording(const RecordingPtr& recording, bool isRerun);
    const RecordingPtr& recording() const { return recording_; }
    /// Costs nothing until scene() is called.
    void setView(const ViewPtr& view);
    const DesignPtr& design() const { return design_; }
    /// That of the last scene; null before the first.
    const ViewPtr& view() const { return shown_; }
    bool isRunning() const { return shown_ && shown_->running; }
    /// Moves the window as the newest view asks, and lets the view before go.
    void catchUp();
    /// Catches up with the newest view, and has replayed what is missing.
    WaveScene scene(int pixels);

    const std::vector<Channel>& channels() const { return channels_; }
    /// Reports a bad source by failed().
    void add(const std::string& source);
    /// Adds its pins too, and triggers on them.
    void add(const Decoder& decoder);
    void arrange(const Arrangement& arrangement);
    /// Throws Error.
    void arrangeRecording(const std::vector<std::string>& paths, TimeWindow window);
    void remove(int index);
    void move(int from, int to);
    void restyle(int index, Radix radix, bool isAnalog);
    /// Marks the channel with this source, if there is one.
    void select(const std::string& source);
    const std::string& selection() const { return selection_; }

    const Timebase& timebase() const { return timebase_; }
    void setTrigger(const Trigger& trigger);
    void usePreset(Preset preset);
    /// `anchor` is from 0 at the left to 1. A running sweep keeps its trigger in place instead.
    void zoom(double factor, double anchor);
    void show(TimeWindow window);
    void followPresent();
    void hold() { show(timebase_.window()); }
    /// All that is known.
    void showAll() { show(known()); }
    /// Whether the ruler counts from the start of the run, and not from the trigger or a moment close by.
    bool isTimeAbsolute() const { return isTimeAbsolute_; }
    void setTimeAbsolute(bool isAbsolute);

    std::optional<std::array<SimTime, 2>> cursors() const;
    void showCursors(bool shown);
    void moveCursor(int which, SimTime time);

    /// False, after failed(), if the condition is bad.
    bool pauseWhen(const std::string& condition);
    /// Takes the design to this moment, or a recording's marker.
    void seek(SimTime time);
    /// Seeks to where the signal has just changed. `direction` is -1 for the previous change and 1 for the next.
    void goToChange(const std::string& source, int direction);
    std::optional<double> progress() const { return store_.progress(); }
    void cancelReplay();

signals:
    void changed();
    void revealRequested(int channel);
    void changeSought(const QString& source, int direction);
    void selected(const std::string& source);
    /// A channel's menu is being filled, and may be added to.
    void signalMenuOpened(QMenu& menu, const std::string& source);
    void failed(const QString& message);
    void commandIssued(const swordsim::Command& command);

private:
    TimeWindow known() const;
    /// Throws Error.
    Channel channelOf(const std::string& source) const;
    void keepChannels(const std::vector<Channel>& channels);
    WaveScene liveScene(int pixels);
    WaveScene recordedScene(int pixels) const;
    SimTime rulerZero() const;
    void moveMarker(SimTime time);
    void moveMarkerToChange(const std::string& source, int direction);
    void append(Channel channel);
    void announceChannels();
    void sweep(const Trigger& trigger, SimTime span);
    void touch();
    void follow();
    QString status(SimTime zero) const;

    DesignPtr design_;
    RecordingPtr recording_;
    SimTime marker_{};
    ViewPtr newest_;
    ViewPtr shown_;
    std::vector<Channel> channels_;
    std::string selection_;
    Timebase timebase_;
    bool isTimeAbsolute_ = false;
    bool resuming_ = true;
    std::optional<std::pair<SimTime, TimeWindow>> arranged_; ///< An arrangement's moment and window.
    int periodsToFit_ = 0;
    std::optional<std::array<SimTime, 2>> cursors_; ///< From the timebase's origin, so that they ride on a sweep.
    bool touched_ = true;
    TimeWindow drawn_;
    std::optional<TimeWindow> cancelled_;
    WaveformStore store_;
};

} // namespace swordsim
