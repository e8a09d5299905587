#pragma once

#include "core/engine/SoundQueue.h"

#include <QThread>

#include <atomic>
#include <memory>

namespace swordsim {

/// Plays a SoundQueue on the default sound card. All of it happens on a thread of its own, so neither a slow sound
/// server nor a busy window is noticed by the other.
class SoundCard : public QObject {
    Q_OBJECT

public:
    explicit SoundCard(std::shared_ptr<SoundQueue> queue);
    ~SoundCard() override;

    /// The gain goes from 0, which is silence, to 1.
    void setGain(double gain) { gain_ = gain; }
    /// Stopping drops what the sound card has not played yet.
    void setPlaying(bool playing);

signals:
    void deviceFound(bool found);

private:
    class Feed;

    std::atomic<double> gain_ = 0;
    bool playing_ = false;
    QThread thread_;
    Feed* feed_;
};

} // namespace swordsim
