#include "core/project/DemoPlayer.h"

#include "core/engine/Timeline.h"
#include "core/files/Files.h"
#include "core/files/Script.h"
#include "core/project/BuiltDesign.h"

#include <future>

namespace swordsim {

void DemoPlayer::play(const QString& library) const {
    const DesignPtr design = loadDesign(output_.path(), {.library = library});
    // The profile is written when the library is unloaded, which its thread-local data prevents while the thread lives.
    std::async(std::launch::async, [&] {
        Timeline timeline(design);
        timeline.restart(readScript(script_, *design).events);
        timeline.runUntil(design->manifest().demo->midGame + std::chrono::seconds(2));
    }).get();
}

void DemoPlayer::writeThumbnail(const QString& library, const QString& path) const {
    Timeline timeline(loadDesign(output_.path(), {.library = library}));
    timeline.runUntil(std::chrono::milliseconds(100));
    const std::shared_ptr<const Frame>& frame = timeline.simulation().monitor().frame();
    // A design without VGA has no picture, and its thumbnail stays empty.
    OutputFile thumbnail(path);
    if (frame)
        writePng(thumbnail, asImage(*frame).scaledToWidth(320, Qt::SmoothTransformation));
    else
        thumbnail.finish();
}

} // namespace swordsim
