#pragma once

#include "core/engine/Engine.h"

#include <QObject>

namespace swordsim {

/// The one door between the panes and the engine's thread: commands go in, views come out.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Drops the design that is running, and starts this one at real speed.
    void open(DesignPtr design);
    void send(const Command& command) { engine_->send(command); }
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
    void failed(const QString& reason);

private:
    void fetchView();

    std::shared_ptr<SoundQueue> sound_ = std::make_shared<SoundQueue>();
    DesignPtr design_;
    ViewPtr view_;
    std::unique_ptr<Engine> engine_;
};

} // namespace swordsim
