#pragma once

#include "core/engine/Engine.h"

#include <QObject>

namespace swordsim {

/// The only link between the panes and the engine's thread. Panes send it commands, and get views from it.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Drops the design that is running, and starts this one at real speed.
    void open(DesignPtr design);
    /// Starts a new build of the running design. Switches and options stay, and panes keep what the user has set.
    void reload(DesignPtr design);
    /// Whether the design came by reload().
    bool isReload() const { return isReload_; }
    void send(const Command& command);
    /// Switches the board off and on.
    void restart();
    /// With a seed, registers start with random values at each power-on. Setting or clearing it restarts the design.
    void setScrambleSeed(std::optional<int> seed);
    std::optional<int> scrambleSeed() const { return scrambleSeed_; }
    /// Has the editor show where a signal, a value, a pin or an instance is declared.
    void showSource(const std::string& source);
    /// Marks a signal or an instance in every pane that shows it.
    void select(const std::string& source);
    const std::string& selection() const { return selection_; }
    void act(Action action) { send(command::Act{std::move(action)}); }
    /// Writes what the user typed to a value or register.
    void edit(const std::string& target, const QString& text);
    /// Runs `work`. If that throws an Error, tells the user and gives false.
    bool attempt(const std::function<void()>& work);

    const DesignPtr& design() const { return design_; }
    /// Null until the design's first view.
    const ViewPtr& view() const { return view_; }
    const std::shared_ptr<SoundQueue>& sound() const { return sound_; }

signals:
    void designChanged(const swordsim::DesignPtr& design);
    void viewChanged(const swordsim::ViewPtr& view);
    void speedChosen(double speed);
    void failed(const QString& reason);
    void lineRequested(const QString& path, int line);
    void selectionChanged(const QString& source);
    // Any pane may emit these, and the pane that does the job answers.
    void whyAsked(const QString& source);
    void channelRequested(const QString& source);
    void inspectorRequested(const QString& source);
    void changeSought(const QString& source, int direction);
    void marksRequested(const QString& source);

private:
    void start(DesignPtr design, const BoardView& board);
    void fetchView();

    std::shared_ptr<SoundQueue> sound_ = std::make_shared<SoundQueue>();
    DesignPtr design_;
    ViewPtr view_;
    std::string selection_;
    bool isReload_ = false;
    std::optional<int> scrambleSeed_;
    std::unique_ptr<Engine> engine_;
};

} // namespace swordsim
