#include "core/project/DemoPlayer.h"

#include "core/engine/Timeline.h"
#include "core/files/Files.h"
#include "core/files/Script.h"
#include "core/project/BuiltDesign.h"

#include <future>

namespace swordsim {

void DemoPlayer::play(const QString& library) {
    const DesignPtr design = loadDesign(output_.path(), {.library = library});
    // The profile is written when the library is unloaded, which its thread-local data prevents while the thread lives.
    std::async(std::launch::async, [&] {
        Timeline timeline(design);
        timeline.restart(readScript(script_, *design).events);
        timeline.runUntil(design->manifest().demo->midGame + std::chrono::seconds(2));
        const std::shared_ptr<const Frame>& frame = timeline.simulation().monitor().frame();
        if (!frame)
            throw Error({script_.toStdString()}, "the demo shows no picture to make a thumbnail of");
        picture_ = asImage(*frame).scaledToWidth(320, Qt::SmoothTransformation).copy();
    }).get();
}

void DemoPlayer::writeThumbnail(const QString& library, const QString& path) {
    if (picture_.isNull())
        play(library);
    OutputFile thumbnail(path);
    writePng(thumbnail, picture_);
}

} // namespace swordsim
