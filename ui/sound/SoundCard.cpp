#include "ui/sound/SoundCard.h"

#include "core/board/SoundSynth.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace swordsim {
namespace {

constexpr int bufferBytes = SoundSynth::sampleRate * 40 / 1000 * sizeof(std::int16_t);

} // namespace

/// Lives on the sound thread.
class SoundCard::Feed : public QIODevice {
public:
    Feed(SoundCard& card, std::shared_ptr<SoundQueue> queue) : card_(card), queue_(std::move(queue)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    /// The device is looked for each time, so one that is plugged in later is heard after the next pause.
    void setPlaying(bool playing) {
        if (sink_)
            sink_->reset();
        sink_.reset();
        queue_->clear();
        if (!playing)
            return;
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        emit card_.deviceFound(!device.isNull());
        if (device.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(SoundSynth::sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(bufferBytes);
        sink_->start(this);
    }

    bool isSequential() const override { return true; }
    /// There is always silence to be had. A sink that is told otherwise goes idle.
    qint64 bytesAvailable() const override { return bufferBytes; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const std::span samples(reinterpret_cast<std::int16_t*>(data), size / sizeof(std::int16_t));
        queue_->pull(samples);
        const double gain = card_.gain_;
        for (std::int16_t& sample : samples)
            sample = static_cast<std::int16_t>(sample * gain);
        return static_cast<qint64>(samples.size_bytes());
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    SoundCard& card_;
    std::shared_ptr<SoundQueue> queue_;
    std::unique_ptr<QAudioSink> sink_;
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
