#pragma once

#include <QDir>
#include <QImage>

namespace swordsim {

/// Plays the demo script on a design that is being built, to train the optimizer and to take its thumbnail. Throws
/// Error.
class DemoPlayer {
public:
    DemoPlayer(const QDir& output, QString script) : output_(output), script_(std::move(script)) {}

    void play(const QString& library);
    /// Plays only if it has not yet.
    void writeThumbnail(const QString& library, const QString& path);

private:
    QDir output_;
    QString script_;
    QImage picture_;
};

} // namespace swordsim
