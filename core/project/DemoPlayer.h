#pragma once

#include <QDir>

namespace swordsim {

/// Runs a design that is being built, to train the optimizer and to take its thumbnail. Throws Error.
class DemoPlayer {
public:
    DemoPlayer(const QDir& output, QString script) : output_(output), script_(std::move(script)) {}

    /// Plays the demo script.
    void play(const QString& library) const;
    /// The thumbnail is the title screen, since a field in play is mostly empty at that size.
    void writeThumbnail(const QString& library, const QString& path) const;

private:
    QDir output_;
    QString script_;
};

} // namespace swordsim
