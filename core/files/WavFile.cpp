#include "core/files/WavFile.h"

#include "core/board/SoundSynth.h"

#include <QDataStream>

namespace swordsim {

WavFile::WavFile(const QString& path) : file_(path) {
    writeHeader();
}

void WavFile::add(std::span<const std::int16_t> samples) {
    file_.write(reinterpret_cast<const char*>(samples.data()), static_cast<qint64>(samples.size_bytes()));
    dataBytes_ += samples.size_bytes();
}

void WavFile::finish() {
    file_.seek(0);
    writeHeader();
    file_.finish();
}

void WavFile::writeHeader() {
    constexpr quint16 pcm = 1;
    constexpr quint16 channels = 1;
    constexpr quint16 sampleBytes = 2;
    constexpr quint32 rate = SoundSynth::sampleRate;
    QDataStream out(&file_);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + dataBytes_;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << pcm << channels << rate << rate * sampleBytes << sampleBytes << quint16{8 * sampleBytes};
    out.writeRawData("data", 4);
    out << dataBytes_;
}

} // namespace swordsim
