#include "ui/window/SoundCard.h"

#include "core/board/SoundSynth.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>

namespace swordsim {
namespace {

constexpr std::chrono::microseconds bufferTime = std::chrono::milliseconds(60);
constexpr std::chrono::milliseconds topUpInterval{8};

} // namespace

/// Pushes samples to the sound card, on the sound thread. If a PulseAudio sink with so short a buffer is left to pull
/// the samples, it never starts.
class SoundCard::Feed : public QTimer {
public:
    Feed(SoundCard& card, std::shared_ptr<SoundQueue> queue) : card_(card), queue_(std::move(queue)) {
        setTimerType(Qt::PreciseTimer);
        connect(this, &QTimer::timeout, this, &Feed::topUp);
    }

    /// The device is looked for each time, so one that is plugged in later is heard after the next pause.
    void setPlaying(bool playing) {
        stop();
        if (sink_)
            sink_->reset();
        sink_.reset();
        queue_->clear();
        if (!playing)
            return;
        if (const QAudioDevice device = QMediaDevices::defaultAudioOutput(); !device.isNull()) {
            QAudioFormat format;
            format.setSampleRate(SoundSynth::sampleRate);
            format.setChannelCount(1);
            format.setSampleFormat(QAudioFormat::Int16);
            sink_ = std::make_unique<QAudioSink>(device, format);
            sink_->setBufferSize(format.bytesForDuration(bufferTime.count()));
            output_ = sink_->start();
            if (output_)
                start(topUpInterval);
        }
        emit card_.deviceFound(isActive());
    }

private:
    void topUp() {
        std::vector<std::int16_t> samples(std::max<qsizetype>(0, sink_->bytesFree()) / sizeof(std::int16_t));
        if (samples.empty() || !output_)
            return;
        queue_->pull(samples);
        const double gain = card_.gain_;
        for (std::int16_t& sample : samples)
            sample = static_cast<std::int16_t>(sample * gain);
        output_->write(reinterpret_cast<const char*>(samples.data()),
                       static_cast<qint64>(std::span(samples).size_bytes()));
    }

    SoundCard& card_;
    std::shared_ptr<SoundQueue> queue_;
    std::unique_ptr<QAudioSink> sink_;
    QPointer<QIODevice> output_;
};

SoundCard::SoundCard(std::shared_ptr<SoundQueue> queue) : feed_(new Feed(*this, std::move(queue))) {
    feed_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, feed_, &QObject::deleteLater);
    thread_.setObjectName("sound");
    thread_.start();
}

SoundCard::~SoundCard() {
    thread_.quit();
    thread_.wait();
}

void SoundCard::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing)
        QMetaObject::invokeMethod(feed_, [feed = feed_, playing] { feed->setPlaying(playing); });
}

} // namespace swordsim
