#pragma once

#include <QDataStream>
#include <QIODevice>

#include <optional>

namespace swordsim {

/// A file in a zip. Its name is in bytes, as the zip holds it.
struct ZipEntry {
    QByteArray name;
    QByteArray contents;
    bool isLink = false;
    std::optional<quint32> claimedSize;
};

inline quint32 zipChecksum(const QByteArray& bytes) {
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = sum >> 1 ^ ((sum & 1) != 0 ? 0xEDB88320 : 0);
    }
    return ~sum;
}

/// A zip without compression, by PKWARE's description of the format. Unlike a library, it also writes wrong ones.
inline QByteArray zipOf(const std::vector<ZipEntry>& entries) {
    QByteArray zip;
    QByteArray directory;
    const auto append = [](QByteArray& to, auto... numbers) {
        QDataStream stream(&to, QIODevice::Append);
        stream.setByteOrder(QDataStream::LittleEndian);
        (stream << ... << numbers);
    };
    for (const ZipEntry& entry : entries) {
        const auto size = static_cast<quint32>(entry.contents.size());
        QByteArray header;
        append(header, quint16{10}, quint16{0}, quint16{0}, quint32{0}, zipChecksum(entry.contents), size,
               entry.claimedSize.value_or(size), static_cast<quint16>(entry.name.size()), quint16{0});

        constexpr quint16 madeOnUnix = 0x0314;
        const quint32 mode = entry.isLink ? 0120777 : 0100644;
        append(directory, quint32{0x02014B50}, madeOnUnix);
        directory += header;
        append(directory, quint16{0}, quint16{0}, quint16{0}, mode << 16, static_cast<quint32>(zip.size()));
        directory += entry.name;

        append(zip, quint32{0x04034B50});
        zip += header + entry.name + entry.contents;
    }
    const auto start = static_cast<quint32>(zip.size());
    const auto count = static_cast<quint16>(entries.size());
    zip += directory;
    append(zip, quint32{0x06054B50}, quint32{0}, count, count, static_cast<quint32>(directory.size()), start,
           quint16{0});
    return zip;
}

} // namespace swordsim
