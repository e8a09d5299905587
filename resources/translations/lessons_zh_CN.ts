<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Lessons</name>
    <message>
        <source>Gates and an adder</source>
        <translation>逻辑门与加法器</translation>
    </message>
    <message>
        <source>A gate turns input bits into an output bit. **AND** gives 1 only if both inputs are 1. **OR** gives 1 if at least
one is.

SW2 is A and SW1 is B. Flip them, or click a row of the table, and watch the LEDs D1 and D2.</source>
        <translation>逻辑门把输入位变成输出位。只有两个输入都为 1，**与门**（AND）才输出 1；只要有一个输入为 1，**或门**（OR）就输出 1。

SW2 是 A，SW1 是 B。拨动开关或点击表中的一行，观察 LED D1 和 D2。</translation>
    </message>
    <message>
        <source>**XOR** gives 1 if its inputs differ. **NAND** is AND with its output inverted. They light D3 and D4.

Two inputs have only four combinations, so four rows say everything about a gate.</source>
        <translation>两个输入不同时，**异或门**（XOR）输出 1。**与非门**（NAND）是输出取反的与门。它们分别点亮 D3 和 D4。

两个输入只有四种组合，所以四行就能完整描述一个门。</translation>
    </message>
    <message>
        <source>Now add A and B. In binary, 1 + 1 is 10: a sum of 0 and a carry of 1.

Compare the columns. The carry is AND, and the sum is XOR. The two gates on the left make a **half adder**.</source>
        <translation>现在把 A 和 B 相加。二进制中 1 + 1 等于 10：和为 0，进位为 1。

比较各列：进位就是 AND，和就是 XOR。图中左边的两个门构成一个**半加器**。</translation>
    </message>
    <message>
        <source>A **full adder** also takes C, the carry from the column to its right. C is SW0.

Read carry and sum as one binary number: it counts the inputs that are 1.</source>
        <translation>**全加器**还接收来自低位的进位 C，即 SW0。

把进位与和连起来读成一个二进制数：它就是输入中 1 的个数。</translation>
    </message>
    <message>
        <source>Four full adders in a row add two 4-bit numbers. Each hands its carry to the next, as you do on paper.

Here 0111 + 0001 = 01000, or 7 + 1 = 8. One carry has **rippled** through three columns. Which inputs make it go
through all four?</source>
        <translation>四个全加器串起来，就能把两个 4 位数相加。每一位把进位交给下一位，和笔算一样。

这里 0111 + 0001 = 01000，即 7 + 1 = 8。一个进位**逐位传过**了三列。什么输入能让它传过全部四列？</translation>
    </message>
    <message>
        <source>In Verilog, each full adder is an **instance** of one module. The wire c1 leaves the first instance and enters the
second.

Here 1111 + 0001 sends the carry through all four. The last column must wait for all the others, so a long ripple
adder is slow.</source>
        <translation>在 Verilog 中，每个全加器都是同一个模块的一个**实例**。连线 c1 从第一个实例输出，接到第二个实例。

这里 1111 + 0001 让进位传过了全部四列。最高位必须等前面各位算完，所以位数多的行波进位加法器很慢。</translation>
    </message>
    <message>
        <source>The 7-segment decoder</source>
        <translation>七段译码器</translation>
    </message>
    <message>
        <source>A digit is seven LEDs. They are named **a** to **f**, clockwise from the top, and **g** in the middle.

SW7 to SW4 are a 4-bit number. It is 1000 now, and an 8 lights all seven.</source>
        <translation>一位数码管由七个 LED 组成：从顶部起顺时针依次是 **a** 到 **f**，中间是 **g**。

SW7 到 SW4 组成一个 4 位数。现在是 1000，数字 8 会点亮全部七段。</translation>
    </message>
    <message>
        <source>A **decoder** is a table from the number to its segments. A 1 lights only b and c. Click other rows.</source>
        <translation>**译码器**就是从数值到各段的一张表。数字 1 只点亮 b 和 c。点击其他行试试。</translation>
    </message>
    <message>
        <source>Each column is a logic function of its own. Segment **e** is dark for 1, 3, 4, 5, 7 and 9. Can you build it from
gates?</source>
        <translation>每一列都是一个独立的逻辑函数。**e** 段在 1、3、4、5、7、9 时熄灭。你能用门电路搭出它吗？</translation>
    </message>
    <message>
        <source>The digit's LEDs share their anode, so a pin lights its segment by going **low**. The pin is the inverse of the
table.</source>
        <translation>数码管的各 LED 共用阳极，所以引脚为**低电平**时该段才亮。引脚电平与表中的值相反。</translation>
    </message>
    <message>
        <source>Four bits reach 15, so the table goes on with A to F. This is 11, drawn as a small **b**: a capital would look like
8.</source>
        <translation>4 位最大是 15，所以表中还有 A 到 F。这是 11，显示成小写的 **b**：大写的 B 会和 8 一样。</translation>
    </message>
    <message>
        <source>Flip-flop, counter and a bouncing button</source>
        <translation>触发器、计数器与按键抖动</translation>
    </message>
    <message>
        <source>A gate forgets at once. A **D flip-flop** remembers one bit.

SW3 is its input D, and the key X0Y0 is its clock. D has gone up, but the output Q is still 0: nothing happens
without the clock.</source>
        <translation>逻辑门没有记忆，而 **D 触发器**能记住一位。

SW3 是输入 D，按键 X0Y0 是时钟。D 已经变高，输出 Q 却仍是 0：没有时钟，什么也不会发生。</translation>
    </message>
    <message>
        <source>Q takes the value of D at the clock's **rising edge**, and only then.

D falls while the key is still down, and Q holds its 1. The next rising edge stores the 0.</source>
        <translation>Q 只在时钟的**上升沿**取得 D 的值。

按键还没松开时 D 就变低了，Q 仍保持 1。到下一个上升沿才存入 0。</translation>
    </message>
    <message>
        <source>Four flip-flops and an adder make a **counter**: each edge stores the old number plus one. Eight presses have made
1000.

Each bit changes half as often as the one before, so a counter also divides a frequency.</source>
        <translation>四个触发器加一个加法器就是**计数器**：每个上升沿存入原来的数加一。按了八次，得到 1000。

每一位的变化频率都是低一位的一半，所以计数器也是分频器。</translation>
    </message>
    <message>
        <source>A real contact is a spring, and it **bounces**. This is a single press, seen over 5 ms.

The counter is fast enough to see every bounce. It has counted six edges for one press.</source>
        <translation>真实的触点是弹片，会**抖动**。这是一次按键，图中共 5 ms。

计数器足够快，每次抖动都看得见。只按了一次，它却数到了六个上升沿。</translation>
    </message>
    <message>
        <source>A **debouncer** samples the key every 3 ms, and believes it only when four samples agree.

That costs about 10 ms, and the counter behind it reads 1. The raw counter has even counted the release.</source>
        <translation>**消抖电路**每 3 ms 采样一次按键，连续四次一致才采信。

代价是约 10 ms 的延迟，而它后面的计数器读数是 1。未消抖的计数器连松开时的抖动也数了进去。</translation>
    </message>
    <message>
        <source>Your turn. Press **Space**, or click X0Y0. The left digit counts raw edges, and the right digit debounced presses.

RSTN clears both. **Run &gt; Contacts bounce** turns the bouncing off.</source>
        <translation>轮到你了。按**空格键**或点击 X0Y0。左边的数码管数原始的上升沿，右边的数消抖后的按键次数。

RSTN 把两者清零。在**运行**菜单中可以关闭触点抖动。</translation>
    </message>
    <message>
        <source>How VGA draws a frame</source>
        <translation>VGA 如何画出一帧</translation>
    </message>
    <message>
        <source>A VGA cable carries one pixel at a time. The picture is drawn like a page of text: left to right, line after line.

This is 500 times slower than life. At full speed, all 640 × 480 pixels are drawn about 60 times a second.</source>
        <translation>VGA 线一次只传一个像素。画面像写字一样画出来：从左到右，一行接一行。

现在比真实速度慢 500 倍。全速时，640 × 480 个像素每秒约画 60 遍。</translation>
    </message>
    <message>
        <source>Two counters say where the beam is. On each tick of the 25 MHz clock, **x** goes up by one: a pixel lasts 40 ns.

A colour takes two clocks to work out, so the pixel on the cable is 2 behind x. At pixel 128 the second bar begins,
and white, FFF, turns to yellow, FF0.</source>
        <translation>两个计数器给出扫描位置。25 MHz 时钟每跳一次，**x** 加一：一个像素持续 40 ns。

算出一个像素的颜色要两个时钟，所以线上的像素总比 x 落后 2。第二条色带从像素 128 开始：颜色在那里由白色 FFF 变为黄色 FF0。</translation>
    </message>
    <message>
        <source>The monitor sees neither counter. A low pulse on **HS** tells it that a line is over.

A line takes 800 clocks, or 32 µs, and only 640 of them show. The rest are a **front porch** of 16, the pulse of 96
and a **back porch** of 48. They once gave a picture tube's beam the time to fly back.</source>
        <translation>显示器看不到这两个计数器。**HS** 上的低电平脉冲告诉它一行结束了。

一行占 800 个时钟，即 32 µs，其中只有 640 个可见。其余 160 个是 16 个时钟的**前肩**、96 个的同步脉冲和 48 个的**后肩**，当年显像管的电子束靠这段时间返回。</translation>
    </message>
    <message>
        <source>A pulse on **VS** sends the beam back to the top. A frame has the same parts as a line: 480 lines of picture, 10 of
front porch, 2 of sync and 33 of back porch.

These 525 lines of 32 µs take 16.8 ms, which makes 59.52 frames a second.</source>
        <translation>**VS** 上的脉冲让扫描回到顶部。一帧的结构和一行相同：480 行图像、10 行前肩、2 行同步、33 行后肩。

525 行，每行 32 µs，共 16.8 ms，即每秒 59.52 帧。</translation>
    </message>
    <message>
        <source>Both pulses come from comparing the counters with constants. HS falls when x has passed the front porch, and rises
96 clocks later.

At the end of the line, x returns to 0 and y goes up by one. That happens 31,250 times a second.</source>
        <translation>两种脉冲都来自计数器与常数的比较。x 走过前肩时 HS 变低，96 个时钟后再变高。

一行结束时，x 回到 0，y 加一。这样的事每秒发生 31250 次。</translation>
    </message>
    <message>
        <source>The monitor recognises a mode by these two rates alone. This design has a fault: its pixel clock is halved, so HS
comes at 15.6 kHz, and the monitor gives up.

Lower SW13 to cure it.</source>
        <translation>显示器只凭这两个频率识别显示模式。这个设计有个故障：像素时钟慢了一半，HS 只有 15.6 kHz，显示器无法显示。

把 SW13 拨下即可修复。</translation>
    </message>
    <message>
        <source>Why pictures tear</source>
        <translation>画面为什么会撕裂</translation>
    </message>
    <message>
        <source>This game has two rhythms. It moves its obstacles 59.98 times a second, and the monitor draws 59.52 frames a second.

So the game's step drifts slowly against VS, and mostly falls in the middle of a picture.</source>
        <translation>这个游戏有两种节奏：障碍物每秒移动 59.98 次，而显示器每秒画 59.52 帧。

所以游戏的步进相对 VS 缓慢漂移，多数时候落在一帧画面的中间。</translation>
    </message>
    <message>
        <source>Time stands still, with the beam part of the way down the tall block. It has drawn the top at x = 428.

The game has just taken its step, and the block is now at 424. The beam will draw the rest there.</source>
        <translation>时间停住了，扫描线正走到高方块的中途。方块的上半部分画在 x = 428。

游戏刚刚走了一步，方块现在位于 424。剩下的部分会画在新位置。</translation>
    </message>
    <message>
        <source>The finished frame shows two moments of the game. Below one line, every obstacle stands 4 pixels further left. That
is a **tear**.

Press F8 for the next frames: the tear climbs four lines in each.</source>
        <translation>画完的这一帧包含了游戏的两个时刻。在某一行以下，所有障碍物都向左偏了 4 个像素。这就是**撕裂**。

按 F8 逐帧前进：撕裂线每帧上移四行。</translation>
    </message>
    <message>
        <source>The cure is a **copy**. It is taken during vertical sync, when nothing is drawn, and the picture reads only the
copy.

This is the same frame with SW15 down. The game's x changes as before, but the drawn x waits for VS, and the blocks
are whole.</source>
        <translation>解决办法是用一份**副本**。在场同步期间（此时不画图像）复制状态，画面只读副本。

这是 SW15 拨下后的同一帧。游戏中的 x 照常变化，用于绘制的 x 却等到 VS 才更新，方块完整了。</translation>
    </message>
    <message>
        <source>The copy is one wide register with an **enable**. It loads while VS is low, and holds during the picture.

The fault switch, tear_i, keeps the enable on all the time. That was the whole cause of the tear.</source>
        <translation>副本就是一个带**使能**的宽寄存器。VS 为低时它装入新值，画图期间保持不变。

故障开关 tear_i 让使能一直有效。撕裂的原因仅此而已。</translation>
    </message>
    <message>
        <source>Square waves and pitch</source>
        <translation>方波与音高</translation>
    </message>
    <message>
        <source>The buzzer hangs on one pin, which can only be 0 or 1. Switch it back and forth evenly, and the **square wave** is
heard as a tone.

This one repeats 440 times a second: the note A4, to which orchestras tune.</source>
        <translation>蜂鸣器只接一个引脚，电平非 0 即 1。让它均匀地来回翻转，这个**方波**听起来就是一个音。

这个方波每秒重复 440 次：正是乐队调音用的 A4。</translation>
    </message>
    <message>
        <source>Twice the frequency is one **octave** higher. At 880 Hz, twice as many periods fit in the same 10 ms, and the note
is A5.

The wave is no taller than before. Only time has changed.</source>
        <translation>频率加倍，音就高一个**八度**。880 Hz 时，同样的 10 ms 里周期数多了一倍，这个音是 A5。

波形的高度没有变，变的只是时间。</translation>
    </message>
    <message>
        <source>How does a 1 MHz clock make 880 Hz? A register gains 880 on every clock, and wraps round at one million. So it wraps
880 times a second.

The pin is high during the first half of each climb.</source>
        <translation>1 MHz 的时钟怎样产生 880 Hz？一个寄存器每个时钟加 880，满一百万就回绕，于是每秒回绕 880 次。

每次爬升的前半段，引脚为高电平。</translation>
    </message>
    <message>
        <source>A tune is a list of frequencies, played one after another. These are C4, E4, G4 and C5: 262, 330, 392 and 523 Hz.

The ratios are close to 4 : 5 : 6 : 8, which is why they go well together. Click the keys to play on.</source>
        <translation>旋律就是依次播放的一串频率。这里是 C4、E4、G4、C5：262、330、392、523 Hz。

它们的比例接近 4 : 5 : 6 : 8，所以听起来很和谐。点击按键可以继续弹奏。</translation>
    </message>
    <message>
        <source>Scanned and serial digits</source>
        <translation>扫描式与串行数码管</translation>
    </message>
    <message>
        <source>Twelve digits with their points are 96 LEDs. A pin for each would be a waste, and this board has two ways round it.

The group of four digits needs 12 pins. The group of eight needs a clock and a data pin, beside clear and power.</source>
        <translation>十二位数码管连同小数点共有 96 个 LED。每个都占一个引脚太浪费，这块板用了两种办法。

四位的一组只用 12 个引脚。八位的一组除清零和电源外，只用一个时钟和一个数据引脚。</translation>
    </message>
    <message>
        <source>The four digits are **scanned**. Each has one anode pin, and is on while that pin is low. They take turns of 1 ms.

Only one digit is ever lit. But each flashes 250 times a second, and the eye sees all four.</source>
        <translation>四位数码管采用**动态扫描**。每位有一个阳极引脚，该引脚为低时这一位点亮。各位轮流点亮 1 ms。

任何时刻都只有一位亮着，但每位每秒闪 250 次，眼睛看到的就是四位同时亮。</translation>
    </message>
    <message>
        <source>All four share the same eight segment pins, which change with every turn.

While AN0 is low they carry F9. Only the bits of b and c are 0, so the rightmost digit shows a 1.</source>
        <translation>四位共用同样的八个段引脚，每轮换一位，段引脚就跟着变。

AN0 为低时，段引脚是 F9。只有 b、c 两位为 0，所以最右一位显示 1。</translation>
    </message>
    <message>
        <source>The eight digits are **serial**. Behind them is a shift register of 64 bits, one for each LED. Each rising edge of
the clock pushes one bit in.

The switches have just changed to 1234, and all 64 bits are sent in 128 µs.</source>
        <translation>八位数码管是**串行**的。它后面有一个 64 位移位寄存器，每个 LED 对应一位。时钟的每个上升沿移入一位。

开关刚变成 1234，全部 64 位在 128 µs 内发送完毕。</translation>
    </message>
    <message>
        <source>These are the first eight bits: the point, then g down to a. Again 0 is lit, and F9 is a 1. Sent first, it travels
furthest, to the leftmost digit.

Once the register is full, the clock can stop. Unlike a scanned display, this one remembers.</source>
        <translation>这是最先发出的八位：小数点，然后从 g 到 a。同样是 0 表示亮，F9 就是 1。它最先发出，走得最远，到达最左一位。

寄存器装满后时钟就可以停下。与扫描式不同，这种显示器自己能记住内容。</translation>
    </message>
    <message>
        <source>A key press on PS/2</source>
        <translation>PS/2 上的一次按键</translation>
    </message>
    <message>
        <source>A PS/2 keyboard has two signal wires, and both rest high. To send, the keyboard itself drives the **clock**, here at
12.5 kHz.

The key A has been pressed. The receiver reads the data wire at each of the 11 falling edges.</source>
        <translation>PS/2 键盘有两根信号线，空闲时都是高电平。发送时由键盘自己驱动**时钟**，这里是 12.5 kHz。

刚才按下了 A 键。接收端在 11 个下降沿上逐一读取数据线。</translation>
    </message>
    <message>
        <source>The 11 bits are a start bit, eight data bits with the **lowest first**, a parity bit and a stop bit.

The data is 1C. That is not ASCII, but the key's **scan code**. It has three ones, so parity is 0: the count must
come out odd.</source>
        <translation>这 11 位依次是：起始位、八个数据位（**低位在前**）、校验位、停止位。

数据是 1C。它不是 ASCII 码，而是这个键的**扫描码**。其中有三个 1，所以校验位是 0，因为 1 的总数必须是奇数。</translation>
    </message>
    <message>
        <source>Letting go sends two bytes: **F0**, then the same code again.

So a game can know which keys are held. It must remember an F0 until the next byte comes, which takes a small state
machine.</source>
        <translation>松开按键会发送两个字节：先是 **F0**，再是同一个扫描码。

这样游戏就能知道哪些键正被按住。它必须记住 F0，直到下一个字节到来，这需要一个小小的状态机。</translation>
    </message>
    <message>
        <source>Keys that were added to the keyboard later, such as the arrows, put **E0** in front.

The Up key sends E0 75 when it is pressed. This is its release: E0 F0 75.</source>
        <translation>方向键等后来增加的按键，会在前面加上 **E0**。

按下“上”键发送 E0 75。图中是松开它：E0 F0 75。</translation>
    </message>
    <message>
        <source>Type on your own keyboard. The analyzer catches each key, and the pane below it lists the bytes.

Hold a key, as A is held here: after half a second the keyboard sends its code again and again.</source>
        <translation>请在你自己的键盘上打字。逻辑分析仪会捕捉每次按键，它下方的窗格列出各个字节。

像这里的 A 一样按住一个键：半秒之后，键盘会不断重发它的扫描码。</translation>
    </message>
    <message>
        <source>A byte on the UART</source>
        <translation>UART 上的一个字节</translation>
    </message>
    <message>
        <source>A UART sends on one wire, with **no clock**. Both ends agree on a rate beforehand. At 9600 baud, a bit lasts 104 µs.

The wire rests high. This is one byte. Can you read it?</source>
        <translation>UART 只用一根线发送，**没有时钟**。双方事先约定速率。9600 波特时，每一位持续 104 µs。

空闲时线上是高电平。这是一个字节，你能读出来吗？</translation>
    </message>
    <message>
        <source>A low **start bit** comes first, then eight data bits with the lowest first, then a high **stop bit**.

Read from right to left, the data is 0100 0001. That is 41 in hexadecimal, the letter A.</source>
        <translation>先是低电平的**起始位**，然后是八个数据位（低位在前），最后是高电平的**停止位**。

从右往左读，数据是 0100 0001，即十六进制的 41，字母 A。</translation>
    </message>
    <message>
        <source>The start bit's edge sets the receiver's timer. It waits half a bit, and then samples once a bit, always in the
**middle**, far from the edges.

Each sample enters a shift register from the left. After eight, it holds 41.</source>
        <translation>起始位的下降沿启动接收端的定时器。它先等半位，之后每位采样一次，总在位的**正中间**，远离跳变沿。

每个采样值从左端移入移位寄存器。八次之后，寄存器里就是 41。</translation>
    </message>
    <message>
        <source>The other direction has a wire of its own. This design sends each byte back as soon as it has it.

With ten bits to a byte, 9600 baud carries at most 960 bytes a second.</source>
        <translation>另一个方向有自己的一根线。这个设计一收到字节就把它发回去。

每个字节占十位，所以 9600 波特每秒最多传 960 个字节。</translation>
    </message>
    <message>
        <source>Here the wire is held low for 2 ms. That looks like a start bit and eight zeros, but the stop bit is missing: a
**framing error**.

The receiver drops the byte, keeps its 41, and waits for the wire to rise.</source>
        <translation>这里把线拉低了 2 ms。看起来像一个起始位和八个 0，但缺少停止位：这是**帧错误**。

接收端丢弃这个字节，保留原来的 41，并等待线路回到高电平。</translation>
    </message>
    <message>
        <source>The snake's state machines</source>
        <translation>贪吃蛇的状态机</translation>
    </message>
    <message>
        <source>A **state machine** is a register that says what the circuit is doing, and rules for what comes next.

Each arrow of the diagram is one line of the case. This machine waits in START, and nothing moves until a key is
pressed.</source>
        <translation>**状态机**由两部分组成：一个表示电路正在做什么的寄存器，以及决定下一个状态的规则。

图中每个箭头就是 case 语句的一行。这个状态机停在 START，按键之前一切都不动。</translation>
    </message>
    <message>
        <source>An arrow key has started the game. This is a second machine, which remembers the direction.

Now the **left** key is down, and the direction stays RIGHT. The diagram has no arrow from RIGHT to LEFT: the snake
would bite its own neck.</source>
        <translation>一个方向键让游戏开始了。现在看第二个状态机，它记住蛇的方向。

现在按着的是**左**键，方向却仍是 RIGHT。图中没有从 RIGHT 到 LEFT 的箭头：否则蛇会咬到自己的脖子。</translation>
    </message>
    <message>
        <source>From RIGHT there is an arrow to UP, so the **up** key works.

The key has long been released, and the snake still climbs. The state remembers what the input no longer says.</source>
        <translation>从 RIGHT 到 UP 有箭头，所以**上**键有效。

按键早已松开，蛇仍在向上爬。输入已经消失，状态却记住了它。</translation>
    </message>
    <message>
        <source>Not every transition comes from a key. The head has met the wall, and the game has gone from PLAY to DIE.

The snake blinks, and the way out of DIE is a timer of four seconds.</source>
        <translation>并非每次状态转移都来自按键。蛇头撞到了墙，游戏从 PLAY 进入 DIE。

蛇在闪烁，离开 DIE 的条件是一个四秒的定时器。</translation>
    </message>
    <message>
        <source>Four seconds later the game is back in START. Did you see RESTART? It lasted one tick of the game's clock, about 0.1
ms, and put everything back.

Press F5 and play with the arrow keys, with an eye on the diagrams.</source>
        <translation>四秒之后，游戏回到了 START。你看到 RESTART 了吗？它只持续了一个游戏时钟周期，约 0.1 ms，却把一切都复位了。

按 F5，用方向键玩一局，同时留意状态图。</translation>
    </message>
    <message>
        <source>The snake's body as a shift register</source>
        <translation>蛇身就是移位寄存器</translation>
    </message>
    <message>
        <source>There is no picture of the snake in memory. There are only 16 slots, and each holds the x and y of one cell.

Slot 0 is the head, at (10,5). The length is 3, so only the first three slots are drawn.</source>
        <translation>存储器里并没有蛇的图像，只有 16 个槽位，每个存放一个格子的 x 和 y。

槽位 0 是蛇头，位于 (10,5)。长度是 3，所以只画出前三个槽位。</translation>
    </message>
    <message>
        <source>One step later. Only the head was calculated: x + 1. Every other slot has copied the one before it, all on the same
clock edge.

That is a **shift register**, whose items are cells instead of bits.</source>
        <translation>走了一步。只有蛇头经过了计算：x + 1。其余每个槽位都在同一个时钟沿复制了前一个槽位。

这就是**移位寄存器**，只不过移动的是格子而不是位。</translation>
    </message>
    <message>
        <source>The head has turned down, to (11,6). The body needs no rule for corners: each cube simply goes where the one before
it was.

Look at the dimmed slot 3. It still holds (9,5), which the tail has just left.</source>
        <translation>蛇头向下转到了 (11,6)。蛇身不需要任何转弯规则：每一节只是走到前一节原来的位置。

看看变暗的槽位 3：它还存着蛇尾刚离开的 (9,5)。</translation>
    </message>
    <message>
        <source>The snake has eaten, and the length is 4. Nothing was moved or inserted: slot 3 already held the right cell, and now
it is drawn.

**Growing is only counting.**</source>
        <translation>蛇吃到了食物，长度变成 4。没有移动或插入任何东西：槽位 3 本来就存着正确的格子，现在只是把它画了出来。

**变长只不过是计数。**</translation>
    </message>
    <message>
        <source>On the analyzer the shifting is a staircase. Each slot's y repeats that of the slot before, one step of 0.25 s
later.

Press F5 and steer with the arrow keys.</source>
        <translation>在逻辑分析仪上，移位呈现为阶梯。每个槽位的 y 都重复前一个槽位的值，只是晚一步，即 0.25 s。

按 F5，用方向键控制。</translation>
    </message>
    <message>
        <source>LFSRs and obstacles</source>
        <translation>LFSR 与障碍物</translation>
    </message>
    <message>
        <source>A circuit cannot roll dice, but it can make bits that look random. A **linear-feedback shift register**, or LFSR, is
the cheapest way.

This one has 32 bits, and shifts every 32 µs. Each bit repeats the one before it, one clock later.</source>
        <translation>电路不会掷骰子，但能产生看似随机的位。**线性反馈移位寄存器**（LFSR）是最省资源的办法。

这个 LFSR 有 32 位，每 32 µs 移位一次。每一位都重复前一位，只是晚一个时钟。</translation>
    </message>
    <message>
        <source>The new bit 0 is the XOR of four **taps**: bits 31, 21, 1 and 0.

At the flag they are 1, 0, 1 and 1. That is an odd number of ones, so the next bit 0 is 1. Well-chosen taps lead
through every value but one before the sequence repeats.</source>
        <translation>新的第 0 位是四个**抽头**的异或：第 31、21、1、0 位。

在标记处它们是 1、0、1、1。1 的个数是奇数，所以下一个第 0 位是 1。抽头选得好，序列在重复之前会经过除一个值以外的所有值。</translation>
    </message>
    <message>
        <source>The missing value is **zero**. Here we have written it into the register. The XOR of zeros is zero, so the LFSR is
stuck for ever.

That is why it must start from a **seed** that is not zero.</source>
        <translation>缺少的那个值是**零**。这里我们把零写进了寄存器。全零的异或还是零，LFSR 从此卡死。

所以它必须从一个非零的**种子**开始。</translation>
    </message>
    <message>
        <source>The game mixes four LFSRs. When an obstacle is due, it takes ten bits for the width, ten for the height, and more
for the place.

The first block came out 29 wide and 79 high. Run this step again, and it always will: the numbers are only
**pseudo-random**.</source>
        <translation>游戏把四个 LFSR 混合使用。该出现障碍物时，取十位决定宽度，十位决定高度，再取一些决定位置。

第一个方块宽 29、高 79。重做这一步，结果永远相同：这些数只是**伪随机**的。</translation>
    </message>
    <message>
        <source>The same design and the same seeds, but the game was started 17 ms later. The first block is now 71 by 51, and the
whole course is different.

The LFSRs also run on the title screen. The real chance comes from the **player's finger**.</source>
        <translation>同样的设计，同样的种子，只是晚了 17 ms 开始游戏。第一个方块变成了 71 × 51，整条路线都不同了。

LFSR 在标题画面时也在运行。真正的随机性来自**玩家的手指**。</translation>
    </message>
    <message>
        <source>Collision by pixel</source>
        <translation>逐像素碰撞检测</translation>
    </message>
    <message>
        <source>Has the runner hit the cactus? The easy test compares two rectangles, and the cactus does reach into the runner's.

But the corners of a sprite are **transparent**. Nothing has touched, and this game lets the runner live.</source>
        <translation>小恐龙撞到仙人掌了吗？最简单的办法是比较两个矩形，而仙人掌确实伸进了小恐龙的矩形。

但精灵图的四角是**透明**的。实际上什么也没碰到，这个游戏让它活了下来。</translation>
    </message>
    <message>
        <source>The same run without the jump, 2000 times slower. To draw each pixel, the circuit already asks every sprite: are you
opaque here?

If the runner and an obstacle both say yes, they touch. The test costs little more than an **AND gate**.</source>
        <translation>同一局游戏，这次不跳，速度放慢 2000 倍。为了画每个像素，电路本来就要问每个精灵：你在这里不透明吗？

如果小恐龙和障碍物都回答“是”，它们就碰上了。这个检测的代价几乎只是一个**与门**。</translation>
    </message>
    <message>
        <source>This is line 315. The beam crosses the runner, and then the cactus. At the tip of the runner's nose, both are opaque
on the same clock.

The flip-flop **touch** catches that moment, and holds it.</source>
        <translation>这是第 315 行。扫描先经过小恐龙，再经过仙人掌。在它的鼻尖处，两者在同一个时钟都不透明。

触发器 **touch** 捕捉到这一瞬间，并把它保持住。</translation>
    </message>
    <message>
        <source>The rules run on a slower clock, which could miss a pulse of 40 ns. Because touch is held, they see it, and within 2
µs the state goes from RUN to OVER.

Press F5, then any key, and try for a near miss. Space jumps.</source>
        <translation>游戏规则运行在较慢的时钟上，可能错过 40 ns 的脉冲。由于 touch 被保持住了，规则能看到它，2 µs 之内状态就从 RUN 变为 OVER。

按 F5，再按任意键，试试擦身而过。空格键是跳跃。</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>找出错误</translation>
    </message>
    <message>
        <source>Each of these three bugs is on a switch, and each is a mistake that is easy to make.

**The first.** The game runs, but the monitor shows no picture. This is its HS, which should come at about 31 kHz.
What mistake gives exactly this rate?</source>
        <translation>这三个错误各由一个开关控制，每个都是很容易犯的错。

**第一个。** 游戏在运行，显示器却没有图像。这是它的 HS，频率本应是 31 kHz 左右。什么错误会恰好得到这个频率？</translation>
    </message>
    <message>
        <source>HS comes at 15.6 kHz, exactly **half** of what it should. So the counters are right, and they count too slowly:
scan_q lets them go on only at every second clock.

Lower SW13, and the picture is back.</source>
        <translation>HS 是 15.6 kHz，恰好是应有值的**一半**。可见计数器没错，只是数得太慢：scan_q 让它们每两个时钟才走一步。

把 SW13 拨下，图像就回来了。</translation>
    </message>
    <message>
        <source>**The second.** The runner was told to jump from y = 300, and has sunk through the ground.

Its y counts down the screen, so a jump must make y smaller. The speed is negative, as it should be. Why has y
grown?</source>
        <translation>**第二个。** 让小恐龙从 y = 300 起跳，它却沉到了地下。

y 沿屏幕向下增大，所以起跳应使 y 减小。速度是负的，这没有错。y 为什么反而变大了？</translation>
    </message>
    <message>
        <source>y goes from 300 to 317. In five bits, −15 is 10001, and with zeros put in front that is **+17**.

A signed number must be widened with copies of its top bit. This is called **sign extension**.</source>
        <translation>y 从 300 变成了 317。−15 用五位表示是 10001，前面补零就成了 **+17**。

有符号数加宽时必须用最高位来填充，这叫**符号扩展**。</translation>
    </message>
    <message>
        <source>**The third.** The snake has three cubes, and the table agrees. The screen shows four.

The ghost comes only at a bend. What does its cell share with the real cubes?</source>
        <translation>**第三个。** 蛇有三节，表格里也是三节，屏幕上却有四节。

“幽灵”只在拐弯时出现。它所在的格子与真正的蛇身有什么共同点？</translation>
    </message>
    <message>
        <source>The ghost has the row of one cube and the column of another. The circuit asked: is any cube in this row, and is any
in this column?

It must ask whether **the same cube** is in both. With SW13 down it does, and the ghost is gone.</source>
        <translation>“幽灵”的行来自一节，列来自另一节。电路问的是：这一行有蛇身吗？这一列有蛇身吗？

它应该问的是：是否有**同一节**既在这一行又在这一列。SW13 拨下后就是这样，“幽灵”消失了。</translation>
    </message>
    <message>
        <source>Multiplexers and Karnaugh maps</source>
        <translation>数据选择器与卡诺图</translation>
    </message>
    <message>
        <source>A **multiplexer** passes on one of its inputs. While s is 0, y follows a. While s is 1, y follows b.

In Verilog it is a question mark. Click the switches, or a row of the table. y lights D1.</source>
        <translation>**数据选择器**把其中一个输入送到输出。s 为 0 时，y 跟随 a；s 为 1 时，y 跟随 b。

在 Verilog 中它就是一个问号。点击开关或表中的一行试试。y 点亮 D1。</translation>
    </message>
    <message>
        <source>A **Karnaugh map** is the same table, folded. Its columns count 00, 01, 11, 10, so that neighbours differ in only
one input.

Click a row of the table to find its cell, or click a cell to find its row.</source>
        <translation>**卡诺图**就是折叠起来的真值表。各列按 00、01、11、10 排列，使相邻的格子只有一个输入不同。

点击表中的一行可以找到它的格子，点击格子也能找到它的行。</translation>
    </message>
    <message>
        <source>Ring the ones in groups of 1, 2, 4 or 8. An input that changes inside a group does not matter, and drops out.

Each group is one AND gate, and an OR gate joins them. Two groups make the multiplexer.</source>
        <translation>把 1 圈成含 1、2、4 或 8 个格子的组。在组内发生变化的输入不影响结果，可以消去。

每个组是一个与门，再用一个或门把它们连起来。两个组就构成了数据选择器。</translation>
    </message>
    <message>
        <source>Four inputs make a square. This is segment e of a 7-segment digit. Its ten ones would need ten AND gates.

Can you cover them with four groups?</source>
        <translation>四个输入排成一个方阵。这是七段数码管的 e 段。它有十个 1，逐个实现需要十个与门。

你能用四个组盖住它们吗？</translation>
    </message>
    <message>
        <source>Groups may overlap, and the map goes round at its edges. So the **four corners** are one group.

Four AND gates of two inputs each are enough.</source>
        <translation>各组可以重叠，而且卡诺图的边缘是首尾相接的，所以**四个角**是一个组。

只要四个两输入与门就够了。</translation>
    </message>
    <message>
        <source>From latch to flip-flop</source>
        <translation>从锁存器到触发器</translation>
    </message>
    <message>
        <source>Two NOR gates feed each other. A pulse on **s** has set q to 1.

Both inputs are 0 again, and q is still 1: the loop holds it. This **SR latch** is the smallest memory.</source>
        <translation>两个或非门互相馈送。**s** 上的一个脉冲把 q 置成了 1。

两个输入都已回到 0，q 却仍是 1：是环路保持住了它。这个 **SR 锁存器**是最小的存储单元。</translation>
    </message>
    <message>
        <source>A pulse on **r** has reset q. The inputs are the same as in the last step, but the output is not. So no truth table
of s and r can describe this circuit.

Try it with SW15 and SW14, and watch q on D5. Never raise both: q and not_q would both be 0.</source>
        <translation>**r** 上的一个脉冲把 q 复位了。输入与上一步相同，输出却不同。所以只含 s 和 r 的真值表描述不了这个电路。

用 SW15 和 SW14 试一试，在 D5 上观察 q。不要把两个都拨上：那样 q 和 not_q 都会是 0。</translation>
    </message>
    <message>
        <source>A **D latch** has one data input. While it is open, q follows every change of d. While it is closed, q keeps its
last value.

In Verilog it is a multiplexer that can choose its own output.</source>
        <translation>**D 锁存器**只有一个数据输入。打开时，q 跟随 d 的每一次变化；关闭时，q 保持最后的值。

在 Verilog 中，它就是一个能选中自己输出的数据选择器。</translation>
    </message>
    <message>
        <source>Put two latches in a row, and open them in turn. While the clock is 0, the **master** follows d. When the clock
rises, the master closes and the **slave** opens.

So q takes the value that d had at the rising edge. This is a **flip-flop**.</source>
        <translation>把两个锁存器串起来，让它们轮流打开。时钟为 0 时，**主锁存器**跟随 d；时钟变高时，主锁存器关闭，**从锁存器**打开。

所以 q 得到的是上升沿那一刻 d 的值。这就是**触发器**。</translation>
    </message>
    <message>
        <source>In a real design, write **always_ff**, and you get one of the FPGA's own flip-flops. It does the same as our two
latches.

With the same inputs, the latch changes four times and the flip-flop twice, only at rising edges.</source>
        <translation>在实际设计中写 **always_ff**，就能用上 FPGA 自带的触发器。它的行为和我们的两个锁存器一样。

同样的输入下，锁存器变化了四次，触发器只变化两次，而且都在上升沿。</translation>
    </message>
    <message>
        <source>A test bench, X and a hazard</source>
        <translation>测试平台、X 与竞争冒险</translation>
    </message>
    <message>
        <source>A **test bench** is a module without ports. It never goes on the board. It drives a design's inputs, and looks at
the outputs.

This one gives a multiplexer all eight inputs, 10 ns apart. It would print an error if y were ever wrong.</source>
        <translation>**测试平台**是一个没有端口的模块，不会下载到板上。它驱动设计的输入，并观察输出。

这个测试平台每隔 10 ns 给数据选择器一种输入，共八种。只要 y 有一次不对，它就会打印错误。</translation>
    </message>
    <message>
        <source>A simulator has a value that no wire has: **X**, which means unknown.

This counter was given no first value. X plus 1 is X, so it stays unknown however many clocks come.</source>
        <translation>仿真器里有一个真实导线上没有的值：**X**，表示未知。

这个计数器没有初值。X 加 1 还是 X，所以不管来多少个时钟，它始终是未知的。</translation>
    </message>
    <message>
        <source>The **reset** stores a 0, whatever was there before. From then on, the counter counts.

When you meet an X, go back to where it first appears. Mostly it is a register without a reset.</source>
        <translation>**复位**存入 0，与原来的值无关。从此计数器开始正常计数。

遇到 X 时，要回溯到它最早出现的地方。那里多半是一个没有复位的寄存器。</translation>
    </message>
    <message>
        <source>Real gates take time, and #2 means a delay of 2 ns. Both a and b are 1, so y should stay 1 when s falls.

But pass_b falls 2 ns before pass_a rises, and y drops for that long. This is a **hazard**.</source>
        <translation>真实的门电路需要时间，#2 表示 2 ns 的延迟。a 和 b 都是 1，所以 s 变低时 y 本应保持 1。

可是 pass_b 变低 2 ns 之后 pass_a 才变高，y 就在这段时间里掉了下去。这就是**竞争冒险**。</translation>
    </message>
    <message>
        <source>On the map, the change of s jumps from one group to the other. A third group, a &amp; b, bridges the gap and keeps
safe_y at 1.

A flip-flop behind the gates would not mind the hazard, because it only looks at the clock's edge.</source>
        <translation>在卡诺图上，s 的变化是从一个组跳到另一个组。第三个组 a &amp; b 填补了空隙，使 safe_y 保持为 1。

如果门电路后面接的是触发器，冒险就无关紧要，因为触发器只在时钟沿取值。</translation>
    </message>
    <message>
        <source>A traffic light, from diagram to Verilog</source>
        <translation>交通灯：从状态图到 Verilog</translation>
    </message>
    <message>
        <source>Begin with a diagram. Each thing that the light can be doing is a **state**, and each arrow says when it moves on.

It stays in GO until somebody is waiting. In Verilog, an enum gives the four states their names.</source>
        <translation>先画状态图。交通灯可能处于的每种情形是一个**状态**，每个箭头说明何时转移。

没有人等待时，它一直停在 GO。在 Verilog 中，用枚举给四个状态命名。</translation>
    </message>
    <message>
        <source>The first of three blocks is the **state register**. It is the only part with a clock. Once a second, on a tick, it
loads the next state.

Somebody is waiting, so the first tick has led from GO to SLOW.</source>
        <translation>三段式的第一段是**状态寄存器**，只有它带时钟。每秒一次，在 tick 到来时装入次态。

有人在等待，所以第一个 tick 使状态从 GO 进入了 SLOW。</translation>
    </message>
    <message>
        <source>The second block works out the **next state**. Each state has one line, with all the arrows that leave it.

Find the line of STOP: the light stays red for as long as somebody is waiting.</source>
        <translation>第二段计算**次态**。每个状态占一行，写出从它出发的所有箭头。

找到 STOP 那一行：只要还有人在等待，就一直是红灯。</translation>
    </message>
    <message>
        <source>The third block makes the **outputs**. They depend on the state alone, which makes this a **Moore machine**.

In READY, red and yellow are lit together.</source>
        <translation>第三段产生**输出**。输出只取决于状态，所以这是一个 **Moore 型状态机**。

在 READY 状态，红灯和黄灯同时亮。</translation>
    </message>
    <message>
        <source>The three blocks are three parts of the circuit. Multiplexers choose the next state, two flip-flops hold the state,
and gates light the lamps.

The state goes round from the register back to the multiplexers.</source>
        <translation>三段代码就是电路的三个部分：数据选择器选出次态，两个触发器保存状态，门电路点亮各盏灯。

状态从寄存器绕回到数据选择器。</translation>
    </message>
    <message>
        <source>Your turn. Raise **SW3** to cross the road, and lower it when you are across.

How would you add a state in which a lamp for the walkers blinks?</source>
        <translation>轮到你了。拨上 **SW3** 表示要过马路，过去之后再拨下。

如果要增加一个让行人灯闪烁的状态，你会怎么改？</translation>
    </message>
    <message>
        <source>ROM and RAM</source>
        <translation>ROM 与 RAM</translation>
    </message>
    <message>
        <source>A **ROM** is a table that was filled when the design was built. An **address** goes in, and the word at that address
comes out.

Three address bits choose one of eight words. Address 5 holds a 9. Click other rows.</source>
        <translation>**ROM** 是一张在生成设计时就填好的表。输入一个**地址**，输出该地址上的字。

三位地址从八个字中选出一个。地址 5 存的是 9。点击其他行试试。</translation>
    </message>
    <message>
        <source>A **RAM** can also be written. It has three more inputs: the new word, a write enable and a clock.

The address is 5 and data_in is 7. But write is 0, so the RAM still gives its old 0.</source>
        <translation>**RAM** 还可以写入。它多了三个输入：新的字、写使能和时钟。

地址是 5，data_in 是 7。但 write 为 0，所以 RAM 输出的仍是原来的 0。</translation>
    </message>
    <message>
        <source>Now write goes to 1. At the next **rising edge** of the clock, the word is stored.

This RAM is read without a clock, so the 7 appears at once. An FPGA's large block RAMs answer one clock later.</source>
        <translation>现在 write 变为 1。在时钟的下一个**上升沿**，这个字被存入。

这个 RAM 的读出不需要时钟，所以 7 立刻出现。FPGA 中较大的块 RAM 要晚一个时钟才给出结果。</translation>
    </message>
    <message>
        <source>A 3 has since been written to address 1. Back at address 5, the 7 is still there: a write changes only one word.

Your turn. SW6 to SW4 are the address, SW11 to SW8 are the word, and X0Y1 writes it.</source>
        <translation>之后又向地址 1 写入了 3。回到地址 5，7 还在那里：一次写入只改变一个字。

轮到你了。SW6 到 SW4 是地址，SW11 到 SW8 是数据，按 X0Y1 写入。</translation>
    </message>
    <message>
        <source>A small processor</source>
        <translation>一个小处理器</translation>
    </message>
    <message>
        <source>A processor is a loop of parts that you know. The register **pc** is an address into a ROM, and the word there is an
**instruction**.

At power-on pc is 0, so the ROM gives the first instruction: op is LOAD, and n is 2.</source>
        <translation>处理器就是由你已经认识的部件组成的环路。寄存器 **pc** 是 ROM 的地址，那里的字就是一条**指令**。

上电时 pc 为 0，所以 ROM 给出第一条指令：op 是 LOAD，n 是 2。</translation>
    </message>
    <message>
        <source>One clock edge has stored the 2 in the register **acc**, and has moved pc on to 1.

The instruction there is ADD 4. Its result, 6, is already waiting on the wire y. It will be stored at the next edge.</source>
        <translation>一个时钟沿把 2 存入了寄存器 **acc**，并使 pc 变为 1。

那里的指令是 ADD 4。它的结果 6 已经等在连线 y 上，下一个时钟沿就会存入。</translation>
    </message>
    <message>
        <source>This is the inside of the **ALU**, one clock later. It always works out both the sum and the difference, and op
chooses one with a multiplexer.

The instruction is SUB 3, so y is 6 − 3.</source>
        <translation>这是一个时钟之后 **ALU** 的内部。它总是同时算出和与差，再由 op 通过数据选择器选出一个。

当前指令是 SUB 3，所以 y 是 6 − 3。</translation>
    </message>
    <message>
        <source>JNZ 2 means: jump to 2 if acc is not zero. acc is 3, so the multiplexer chooses n in the place of pc + 1.

That is all there is to a **loop**.</source>
        <translation>JNZ 2 的意思是：acc 不为零就跳到地址 2。acc 是 3，所以数据选择器选中 n，而不是 pc + 1。

**循环**不过如此。</translation>
    </message>
    <message>
        <source>Follow pc: 0, 1, 2, 3, and back to 2. The second SUB leaves 0 in acc, so this time JNZ does not jump, and pc goes on
to 4.

Each instruction takes exactly one clock.</source>
        <translation>看 pc：0、1、2、3，然后回到 2。第二次 SUB 使 acc 变为 0，所以这次 JNZ 不再跳转，pc 继续走到 4。

每条指令恰好用一个时钟。</translation>
    </message>
    <message>
        <source>Your turn. Each press of **Space**, or of X0Y0, is one clock. The two right digits show pc and acc.

Before each press, read from the wires what the two registers will hold next.</source>
        <translation>轮到你了。每按一次**空格键**或 X0Y0 就是一个时钟。右边两位数码管显示 pc 和 acc。

每次按键之前，先从连线上读出两个寄存器接下来会是什么值。</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>进位</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>引脚</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>always_ff</source>
        <translation>always_ff</translation>
    </message>
    <message>
        <source>as unsigned</source>
        <translation>当作无符号数</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>位序号</translation>
    </message>
    <message>
        <source>bit 0</source>
        <translation>第 0 位</translation>
    </message>
    <message>
        <source>bit 1</source>
        <translation>第 1 位</translation>
    </message>
    <message>
        <source>bit 2</source>
        <translation>第 2 位</translation>
    </message>
    <message>
        <source>bit 21</source>
        <translation>第 21 位</translation>
    </message>
    <message>
        <source>bit 3</source>
        <translation>第 3 位</translation>
    </message>
    <message>
        <source>bit 31</source>
        <translation>第 31 位</translation>
    </message>
    <message>
        <source>byte</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>clk</source>
        <translation>clk</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>debounced</source>
        <translation>消抖后</translation>
    </message>
    <message>
        <source>game step</source>
        <translation>游戏步进</translation>
    </message>
    <message>
        <source>its count</source>
        <translation>消抖后计数</translation>
    </message>
    <message>
        <source>latch</source>
        <translation>锁存器</translation>
    </message>
    <message>
        <source>obstacle</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>open</source>
        <translation>open</translation>
    </message>
    <message>
        <source>phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>raw count</source>
        <translation>原始计数</translation>
    </message>
    <message>
        <source>runner</source>
        <translation>小恐龙</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>段码</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>移位寄存器</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>touch</translation>
    </message>
    <message>
        <source>two latches</source>
        <translation>两个锁存器</translation>
    </message>
    <message>
        <source>x drawn</source>
        <translation>画出的 x</translation>
    </message>
    <message>
        <source>x in the game</source>
        <translation>游戏中的 x</translation>
    </message>
    <message>
        <source>y of slot 0</source>
        <translation>槽位 0 的 y</translation>
    </message>
    <message>
        <source>y of slot 1</source>
        <translation>槽位 1 的 y</translation>
    </message>
    <message>
        <source>y of slot 2</source>
        <translation>槽位 2 的 y</translation>
    </message>
    <message>
        <source>y of slot 3</source>
        <translation>槽位 3 的 y</translation>
    </message>
</context>
</TS>
