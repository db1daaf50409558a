<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>Open4WD</name>
    <message>
      <source>"{first}" and "{second}" disagree</source>
      <translation>「{first}」與「{second}」的值不一致</translation>
    </message>
    <message>
      <source>"{key}" is not an object</source>
      <translation>「{key}」不是物件</translation>
    </message>
    <message>
      <source>"{key}" is not text</source>
      <translation>「{key}」不是文字</translation>
    </message>
    <message>
      <source>% of weight</source>
      <translation>佔車重 %</translation>
    </message>
    <message>
      <source>&amp;About Open4WD Editor</source>
      <translation>關於 Open4WD 編輯器(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>編輯(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>檔案(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>說明(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>語言 / Language(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>使用手冊(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>結束(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo {step}</source>
      <translation>重做(&amp;R) {step}</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>儲存(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Shortcuts</source>
      <translation>快速鍵(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo {step}</source>
      <translation>復原(&amp;U) {step}</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>檢視(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Workspace</source>
      <translation>工作區(&amp;W)</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>0.2° against 8–22°</source>
      <translation>0.2° 對 8–22°</translation>
    </message>
    <message>
      <source>360° spins. Less swings to and fro.</source>
      <translation>360° 為連續旋轉，較小的角度為來回擺動。</translation>
    </message>
    <message>
      <source>3D view</source>
      <translation>3D 視圖</translation>
    </message>
    <message>
      <source>A COLLADA file's textures are left out. The physics is not affected.</source>
      <translation>COLLADA 檔案的貼圖不會讀入。物理結果不受影響。</translation>
    </message>
    <message>
      <source>A baseline for each vehicle</source>
      <translation>每輛車各有基準</translation>
    </message>
    <message>
      <source>A battery holds 90 kJ per cm³.</source>
      <translation>電池每 cm³ 可儲存 90 kJ。</translation>
    </message>
    <message>
      <source>A battery may give 80 W per cm³.</source>
      <translation>電池每 cm³ 最多可輸出 80 W。</translation>
    </message>
    <message>
      <source>A body that you open in Aero or Part is offered here.</source>
      <translation>你在「空力」或「零件」開啟的車殼會列在這裡。</translation>
    </message>
    <message>
      <source>A body's drag area, with the air meeting its nose</source>
      <translation>車殼正面（車頭方向）的迎風面積</translation>
    </message>
    <message>
      <source>A body's figure is the time that aero adds, against the same body without aero. The spread is the highest less the lowest, with its 95% interval. ≈ joins bodies that these starts cannot tell apart.</source>
      <translation>各車殼的數值，是與同一車殼沒有空力時相比所增加的時間。差距是最高者減最低者，附 95% 信賴區間。≈ 表示這些起跑分不出高下。</translation>
    </message>
    <message>
      <source>A car leaves over a low wall sooner.</source>
      <translation>護牆越低，車越容易飛出賽道。</translation>
    </message>
    <message>
      <source>A car needs a motor and a battery to drive.</source>
      <translation>車輛需要馬達與電池才能行駛。</translation>
    </message>
    <message>
      <source>A cluster needs Dask, which is not installed. Run pip install distributed.</source>
      <translation>叢集需要 Dask，但尚未安裝。請執行 pip install distributed。</translation>
    </message>
    <message>
      <source>A crosswind does not turn the car.</source>
      <translation>側風不會使車輛轉向。</translation>
    </message>
    <message>
      <source>A crosswind turns the car away from the wind.</source>
      <translation>側風會把車頭轉向背風側。</translation>
    </message>
    <message>
      <source>A crosswind turns the car into the wind.</source>
      <translation>側風會把車頭轉向迎風側。</translation>
    </message>
    <message>
      <source>A drag area went from {before_m2} to {after_m2}: by {found_share}, and the budget allows {limit_share}.</source>
      <translation>迎風面積從 {before_m2} 變為 {after_m2}，相差 {found_share}，而預算只允許 {limit_share}。</translation>
    </message>
    <message>
      <source>A dragged point takes the one facing it along, in mirror image.</source>
      <translation>拖曳一個點時，對面的點會鏡射跟著移動。</translation>
    </message>
    <message>
      <source>A drive takes 1 to {most} cars.</source>
      <translation>試跑需要 1 到 {most} 輛車。</translation>
    </message>
    <message>
      <source>A face has a corner without a vertex</source>
      <translation>有個面的角沒有指定頂點</translation>
    </message>
    <message>
      <source>A facet does not have three vertices</source>
      <translation>有個面的頂點不是三個</translation>
    </message>
    <message>
      <source>A fixed track needs 2 or more route points, and this one has {count}.</source>
      <translation>固定式賽道至少需要 2 個路線點，目前有 {count} 個。</translation>
    </message>
    <message>
      <source>A flat body cannot be fitted. Give it some thickness first.</source>
      <translation>扁平的車殼無法對齊底盤。請先加上厚度。</translation>
    </message>
    <message>
      <source>A gale can shorten a lap. As in the game, the motor pushes against a headwind but never brakes in a tailwind, which carries a car past its top speed.</source>
      <translation>強風可能縮短單圈時間。和遊戲一樣，馬達逆風時會出力，順風時卻不會煞車，所以順風能把車推過極速。</translation>
    </message>
    <message>
      <source>A hidden node is still baked</source>
      <translation>隱藏的節點仍會烘焙</translation>
    </message>
    <message>
      <source>A later version of the editor designed this wheel. Update to use its sliders; its meshes are whole.</source>
      <translation>這個輪子是用較新版的編輯器設計的。請更新後再使用滑桿；它的網格完好無損。</translation>
    </message>
    <message>
      <source>A launcher with three darts</source>
      <translation>裝有三支飛鏢的發射器</translation>
    </message>
    <message>
      <source>A library that it needs is missing or does not load ({reason})</source>
      <translation>所需的程式庫不存在或無法載入（{reason}）</translation>
    </message>
    <message>
      <source>A loop at the game's scale</source>
      <translation>遊戲尺度的環道</translation>
    </message>
    <message>
      <source>A loop needs 3 or more route points, and this one has {count}. Add one, or set track.lap_mode to linear.</source>
      <translation>環線至少需要 3 個路線點，目前只有 {count} 個。請新增一個，或將 track.lap_mode 設為 linear。</translation>
    </message>
    <message>
      <source>A motor draws 80 W per cm³.</source>
      <translation>馬達每 cm³ 消耗 80 W。</translation>
    </message>
    <message>
      <source>A mount: where this part joins another</source>
      <translation>掛點：這個零件與其他零件相接的位置</translation>
    </message>
    <message>
      <source>A narrow slick on an aluminum hub</source>
      <translation>窄版光頭胎，鋁製輪框</translation>
    </message>
    <message>
      <source>A node had no name, and is now called {node}.</source>
      <translation>有個節點沒有名稱，現在命名為 {node}。</translation>
    </message>
    <message>
      <source>A node has two parents, or the nodes form a cycle</source>
      <translation>有節點同時屬於兩個父節點，或節點形成循環</translation>
    </message>
    <message>
      <source>A node needs a name.</source>
      <translation>節點必須有名稱。</translation>
    </message>
    <message>
      <source>A part breaks above its thermal limit.</source>
      <translation>零件超過耐熱上限就會損壞。</translation>
    </message>
    <message>
      <source>A part has only one {node}, so it cannot be duplicated.</source>
      <translation>一個零件只能有一個 {node}，無法建立複本。</translation>
    </message>
    <message>
      <source>A part needs at least one mesh. Add another before you delete the last.</source>
      <translation>零件至少需要一個網格。請先新增其他網格，再刪除最後一個。</translation>
    </message>
    <message>
      <source>A passive ram</source>
      <translation>被動式撞角</translation>
    </message>
    <message>
      <source>A passive weapon is only a shape, and needs nothing more.</source>
      <translation>被動武器只有外形，不需要其他設定。</translation>
    </message>
    <message>
      <source>A passive weight split is set, and the car has no passive weapon.</source>
      <translation>已設定減重分配，但車上沒有被動武器。</translation>
    </message>
    <message>
      <source>A profile looks like {example}</source>
      <translation>設定檔的內容應如 {example}</translation>
    </message>
    <message>
      <source>A proxy inside a wheel's outer rim keeps its mass but gets no collider. The comparison runs the same start with and without those colliders.</source>
      <translation>被外圈包覆的代理體保留質量，但不建立碰撞體。這項比較以相同的起跑條件，分別在有、無這些碰撞體時試跑。</translation>
    </message>
    <message>
      <source>A rainy sprint at the game's scale</source>
      <translation>遊戲尺度的雨中衝刺賽道</translation>
    </message>
    <message>
      <source>A release is public, so the paths of your computer are removed from: {places}.</source>
      <translation>發行版是公開的，因此已從下列位置移除你電腦上的路徑：{places}。</translation>
    </message>
    <message>
      <source>A room's host may limit a car to 30, 40 or 50 pieces.</source>
      <translation>房主可以把每台車限制在 30、40 或 50 個凸塊。</translation>
    </message>
    <message>
      <source>A shape needs a size above zero.</source>
      <translation>形狀的尺寸必須大於零。</translation>
    </message>
    <message>
      <source>A shell's wall must be 0.2 to 5 mm thick</source>
      <translation>薄殼的壁厚必須介於 0.2 至 5 mm</translation>
    </message>
    <message>
      <source>A snowy field at the game's scale</source>
      <translation>遊戲尺度的雪原</translation>
    </message>
    <message>
      <source>A solid line turns the nose into the wind, and a dashed line turns it away.</source>
      <translation>實線表示車頭被轉向迎風側，虛線表示被轉向背風側。</translation>
    </message>
    <message>
      <source>A spinning saw</source>
      <translation>旋轉鋸片</translation>
    </message>
    <message>
      <source>A stroke needs a radius, a strength of at most 1, and from 1 to {most} dabs with normals.</source>
      <translation>筆畫需要半徑、不超過 1 的強度，以及 1 到 {most} 個帶法線的落點。</translation>
    </message>
    <message>
      <source>A study cannot vary {found}. The nearest name is {nearest}.</source>
      <translation>研究無法變動 {found}。最接近的名稱是 {nearest}。</translation>
    </message>
    <message>
      <source>A study takes 1 to {starts:,} starts, 1 to {laps} laps and a seed of up to 15 digits.</source>
      <translation>研究可有 1 到 {starts:,} 次起跑、1 到 {laps} 圈，亂數種子最多 15 位數。</translation>
    </message>
    <message>
      <source>A track that is not a loop is driven once, whatever the number of laps.</source>
      <translation>不是環線的賽道，不論圈數為何都只跑一趟。</translation>
    </message>
    <message>
      <source>A vertex holds NaN or infinity</source>
      <translation>有頂點含有 NaN 或無限大</translation>
    </message>
    <message>
      <source>A vertex lacks a coordinate, so the file may be cut short</source>
      <translation>有頂點缺少座標，檔案可能不完整</translation>
    </message>
    <message>
      <source>A weapon acts along +Z of its Axis. Without one, that is guessed.</source>
      <translation>武器沿著 Axis 的 +Z 作用。沒有 Axis 時，方向由網格推測。</translation>
    </message>
    <message>
      <source>A weapon needs a chip with a weapon skill, and this chip has none.</source>
      <translation>武器必須搭配具有武器技能的晶片，但此晶片沒有。</translation>
    </message>
    <message>
      <source>A weapon needs a chip, even when it is passive.</source>
      <translation>武器必須搭配晶片，被動武器也不例外。</translation>
    </message>
    <message>
      <source>A wheel's moment of inertia about its axle; any other part's largest principal moment</source>
      <translation>輪子為繞輪軸的轉動慣量；其他零件為最大的主轉動慣量</translation>
    </message>
    <message>
      <source>A worker has other physics code. Install the same editor on it, and restart it.</source>
      <translation>有工作程序的物理程式碼不同。請為它安裝相同的編輯器，再重新啟動它。</translation>
    </message>
    <message>
      <source>A worker has {theirs}, and this computer {ours}. Install the same editor on both.</source>
      <translation>某個工作程序使用 {theirs}，這台電腦則是 {ours}。請在兩邊安裝相同的編輯器。</translation>
    </message>
    <message>
      <source>A worker lacks this editor ({reason}). Install the same editor on every worker.</source>
      <translation>有工作程序缺少這個編輯器（{reason}）。請為每個工作程序安裝相同的編輯器。</translation>
    </message>
    <message>
      <source>ABS plastic</source>
      <translation>ABS 塑膠</translation>
    </message>
    <message>
      <source>About 100% as mass only</source>
      <translation>只計質量時約 100%</translation>
    </message>
    <message>
      <source>About the axle</source>
      <translation>繞輪軸</translation>
    </message>
    <message>
      <source>About the centre of mass. It resists lifting the nose.</source>
      <translation>繞質心的轉動慣量，抵抗車頭抬起。</translation>
    </message>
    <message>
      <source>About the centre of mass. It resists tipping sideways.</source>
      <translation>繞質心的轉動慣量，抵抗側向翻覆。</translation>
    </message>
    <message>
      <source>About the centre of mass. It resists turning into a corner.</source>
      <translation>繞質心的轉動慣量，抵抗入彎轉向。</translation>
    </message>
    <message>
      <source>About the centre of mass. Positive turns the nose left.</source>
      <translation>相對於質心。正值使車頭向左轉。</translation>
    </message>
    <message>
      <source>About the {axis} axis</source>
      <translation>繞 {axis} 軸</translation>
    </message>
    <message>
      <source>Above: the mean spread (blue) and the widest (orange) at the answer's lift and force limit, with the aim's range and ceiling. Below: each profile that was tried, filled if it met the aim. Green is the region that meets it, interpolated between them.</source>
      <translation>上：在答案的升力與力的上限之下，平均差距（藍）與最大差距（橙），以及目標的範圍與單一條件上限。下：試過的每組數值，符合目標者為實心。綠色是符合目標的區域，由各點之間內插而得。</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>會被接受</translation>
    </message>
    <message>
      <source>Acid</source>
      <translation>酸液</translation>
    </message>
    <message>
      <source>Across one spoke. Spokes that meet leave no opening.</source>
      <translation>單根輻條的寬度。輻條相連時不會留下開口。</translation>
    </message>
    <message>
      <source>Across the outer layer. The wheel rolls on a cylinder of this size.</source>
      <translation>外層的直徑。輪子以這個大小的圓柱滾動。</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>動作</translation>
    </message>
    <message>
      <source>Active patches</source>
      <translation>作用中的區塊</translation>
    </message>
    <message>
      <source>Acts along</source>
      <translation>作用方向</translation>
    </message>
    <message>
      <source>Actuator</source>
      <translation>致動器</translation>
    </message>
    <message>
      <source>Actuators</source>
      <translation>致動器</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>Add Mounts</source>
      <translation>加入掛點</translation>
    </message>
    <message>
      <source>Add Piece</source>
      <translation>新增路段</translation>
    </message>
    <message>
      <source>Add Track…</source>
      <translation>加入賽道…</translation>
    </message>
    <message>
      <source>Add Vehicle…</source>
      <translation>加入車輛…</translation>
    </message>
    <message>
      <source>Add a box</source>
      <translation>新增方塊</translation>
    </message>
    <message>
      <source>Add a cylinder</source>
      <translation>新增圓柱</translation>
    </message>
    <message>
      <source>Add a mirrored copy</source>
      <translation>加入鏡射複本</translation>
    </message>
    <message>
      <source>Add a ring</source>
      <translation>新增圓環</translation>
    </message>
    <message>
      <source>Add a sphere</source>
      <translation>新增球體</translation>
    </message>
    <message>
      <source>Add the Axis Empty</source>
      <translation>新增 Axis 空物件</translation>
    </message>
    <message>
      <source>Add the appended nodes</source>
      <translation>加入附加的節點</translation>
    </message>
    <message>
      <source>Add to the selection</source>
      <translation>加入選取範圍</translation>
    </message>
    <message>
      <source>Add {name}</source>
      <translation>新增 {name}</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>已新增</translation>
    </message>
    <message>
      <source>Adds another body or car to the plots, under the same conditions</source>
      <translation>在相同條件下，把另一個車殼或車輛加入圖表</translation>
    </message>
    <message>
      <source>Adds whatever bends and straight it takes to make a loop.</source>
      <translation>自動補上所需的彎道與直線，使賽道成為環線。</translation>
    </message>
    <message>
      <source>Adds {names}</source>
      <translation>新增 {names}</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>加入…</translation>
    </message>
    <message>
      <source>Admission</source>
      <translation>准入檢查</translation>
    </message>
    <message>
      <source>Admission, the rules, the baseline and warnings together. ▲ marks a warning that is not signed off</source>
      <translation>綜合准入檢查、規則、基準與警告的結果。▲ 表示有尚未簽核的警告</translation>
    </message>
    <message>
      <source>Admitted</source>
      <translation>通過</translation>
    </message>
    <message>
      <source>Aero</source>
      <translation>空力</translation>
    </message>
    <message>
      <source>Aero calibration</source>
      <translation>空力校準</translation>
    </message>
    <message>
      <source>Aero profile</source>
      <translation>空力設定檔</translation>
    </message>
    <message>
      <source>Aero profiles</source>
      <translation>空力設定檔</translation>
    </message>
    <message>
      <source>After</source>
      <translation>之後</translation>
    </message>
    <message>
      <source>After: {name}</source>
      <translation>之後：{name}</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>比較對象</translation>
    </message>
    <message>
      <source>Against the Baseline</source>
      <translation>與基準比較</translation>
    </message>
    <message>
      <source>Airflow</source>
      <translation>氣流</translation>
    </message>
    <message>
      <source>Airflow {speed}</source>
      <translation>氣流 {speed}</translation>
    </message>
    <message>
      <source>Airflow, to its centre of pressure, and drag area</source>
      <translation>氣流（指向壓力中心）與迎風面積</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All colliders</source>
      <translation>全部碰撞體</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有檔案</translation>
    </message>
    <message>
      <source>All four</source>
      <translation>四輪相同</translation>
    </message>
    <message>
      <source>All parts together, with a passive weapon lightened. The game allows 50 to 500 g.</source>
      <translation>所有零件的總和，已計入被動武器的減重。遊戲允許 50 到 500 g。</translation>
    </message>
    <message>
      <source>All parts' pieces as pre-flight cuts them, bullets aside. The game's own cutting may differ.</source>
      <translation>預檢切出的所有零件凸塊，不含子彈。遊戲自己的切法可能不同。</translation>
    </message>
    <message>
      <source>All the space that a weapon's moving parts pass through</source>
      <translation>武器活動部位經過的所有空間</translation>
    </message>
    <message>
      <source>All-round: aluminum on a bearing</source>
      <translation>通用：鋁合金配軸承</translation>
    </message>
    <message>
      <source>All-round: slick on an aluminum hub</source>
      <translation>通用：光頭胎配鋁合金輪框</translation>
    </message>
    <message>
      <source>Allocated</source>
      <translation>已分配</translation>
    </message>
    <message>
      <source>Along the axle (mm)</source>
      <translation>軸向 (mm)</translation>
    </message>
    <message>
      <source>Along the file's {axis} axis</source>
      <translation>沿檔案的 {axis} 軸</translation>
    </message>
    <message>
      <source>Aluminum</source>
      <translation>鋁</translation>
    </message>
    <message>
      <source>An array has from 2 to {most} copies.</source>
      <translation>陣列的份數須為 2 到 {most}。</translation>
    </message>
    <message>
      <source>An earlier run on this track, in the view and the plots</source>
      <translation>在畫面與圖表中顯示這條賽道先前的試跑</translation>
    </message>
    <message>
      <source>An empty</source>
      <translation>空物件</translation>
    </message>
    <message>
      <source>An enclosed node touches nothing, so it never wears.</source>
      <translation>被包覆的節點不會接觸任何東西，因此不會磨耗。</translation>
    </message>
    <message>
      <source>An estimate, because a mesh is open.</source>
      <translation>有網格未封閉，因此是估計值。</translation>
    </message>
    <message>
      <source>An index or offset in {place} is out of range</source>
      <translation>{place} 中的索引或位移超出範圍</translation>
    </message>
    <message>
      <source>An open track cannot loop. Set {field} to linear, or make the track fixed.</source>
      <translation>開放式賽道不能繞圈。請把 {field} 設為 linear，或把賽道改為 fixed。</translation>
    </message>
    <message>
      <source>An open track needs exactly 2 route points, and this one has {count}.</source>
      <translation>開放式賽道必須剛好有 2 個路線點，目前有 {count} 個。</translation>
    </message>
    <message>
      <source>An upload is public, so the export removes the paths of your computer from: {places}.</source>
      <translation>上傳的檔案是公開的，所以匯出時會從下列位置移除你電腦上的路徑：{places}。</translation>
    </message>
    <message>
      <source>Angle</source>
      <translation>角度</translation>
    </message>
    <message>
      <source>Another file differs from it only in its suffix</source>
      <translation>另一個檔案與它只有副檔名不同</translation>
    </message>
    <message>
      <source>Another node is already named {name}.</source>
      <translation>已有另一個節點名為 {name}。</translation>
    </message>
    <message>
      <source>Another program has changed {name}. Saving here would replace its changes.</source>
      <translation>另一個程式修改了 {name}。在這裡儲存會覆蓋它的變更。</translation>
    </message>
    <message>
      <source>Another study is running, and writes to it</source>
      <translation>另一項研究正在執行，並寫入這個檔案</translation>
    </message>
    <message>
      <source>Another type</source>
      <translation>類型不同</translation>
    </message>
    <message>
      <source>Append</source>
      <translation>附加</translation>
    </message>
    <message>
      <source>Append Model</source>
      <translation>附加模型</translation>
    </message>
    <message>
      <source>Append {path}</source>
      <translation>附加 {path}</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>套用</translation>
    </message>
    <message>
      <source>Armoured, with high drag and a big wing</source>
      <translation>裝甲車殼，阻力高，配大尾翼</translation>
    </message>
    <message>
      <source>Arrives as</source>
      <translation>進入遊戲後</translation>
    </message>
    <message>
      <source>As a convex hull of {count} points</source>
      <translation>以 {count} 個點的凸包碰撞</translation>
    </message>
    <message>
      <source>As in the game, a motor draws full power under any load, so heat and battery follow time alone.</source>
      <translation>和遊戲一樣，馬達不論負載都以全功率耗電，所以溫度與電量只隨時間變化。</translation>
    </message>
    <message>
      <source>As last saved</source>
      <translation>上次儲存的狀態</translation>
    </message>
    <message>
      <source>As opened</source>
      <translation>開啟時的狀態</translation>
    </message>
    <message>
      <source>Asphalt</source>
      <translation>柏油</translation>
    </message>
    <message>
      <source>Assemble parts into a car</source>
      <translation>將零件組裝成車輛</translation>
    </message>
    <message>
      <source>Assets</source>
      <translation>資產</translation>
    </message>
    <message>
      <source>At Rest</source>
      <translation>歸位</translation>
    </message>
    <message>
      <source>At least</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>At most</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>At most {runs:,} runs: up to about {minutes:,} min, driving {workers} at a time.</source>
      <translation>最多跑 {runs:,} 趟：同時跑 {workers} 趟，最久約 {minutes:,} 分鐘。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Automatic: {material}</source>
      <translation>自動：{material}</translation>
    </message>
    <message>
      <source>Autosave is not working. {problem}</source>
      <translation>自動儲存無法運作。{problem}</translation>
    </message>
    <message>
      <source>Axial</source>
      <translation>軸向</translation>
    </message>
    <message>
      <source>Axial overshoot</source>
      <translation>軸向超出量</translation>
    </message>
    <message>
      <source>Axis</source>
      <translation>軸</translation>
    </message>
    <message>
      <source>Axle</source>
      <translation>輪軸</translation>
    </message>
    <message>
      <source>Axle inertia</source>
      <translation>繞軸轉動慣量</translation>
    </message>
    <message>
      <source>Axle load (N)</source>
      <translation>軸荷重 (N)</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>後</translation>
    </message>
    <message>
      <source>Back View</source>
      <translation>後視圖</translation>
    </message>
    <message>
      <source>Bake every file in {folder} again?</source>
      <translation>要重新烘焙 {folder} 中的每個檔案嗎？</translation>
    </message>
    <message>
      <source>Bake every file of the folder again, in place</source>
      <translation>就地重新烘焙資料夾中的每個檔案</translation>
    </message>
    <message>
      <source>Bake it to a file first</source>
      <translation>請先烘焙成檔案</translation>
    </message>
    <message>
      <source>Bake that model instead</source>
      <translation>請改為烘焙該模型</translation>
    </message>
    <message>
      <source>Baked in {time} ms</source>
      <translation>烘焙耗時 {time} ms</translation>
    </message>
    <message>
      <source>Baked, it would be larger than the limit of 80 MiB</source>
      <translation>烘焙後會超過 80 MiB 的上限</translation>
    </message>
    <message>
      <source>Baker revision {stored} made the file, and this is {rebuilt}. Update the editor.</source>
      <translation>檔案由烘焙器修訂版 {stored} 產生，目前為 {rebuilt}。請更新編輯器。</translation>
    </message>
    <message>
      <source>Baking files</source>
      <translation>正在烘焙檔案</translation>
    </message>
    <message>
      <source>Baking the exposure grid</source>
      <translation>正在烘焙露天格網</translation>
    </message>
    <message>
      <source>Baking the parts</source>
      <translation>正在烘焙零件</translation>
    </message>
    <message>
      <source>Baking's warnings</source>
      <translation>烘焙的警告</translation>
    </message>
    <message>
      <source>Balanced output and capacity</source>
      <translation>輸出與容量均衡</translation>
    </message>
    <message>
      <source>Bank</source>
      <translation>傾角</translation>
    </message>
    <message>
      <source>Banked</source>
      <translation>傾斜彎</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>基準</translation>
    </message>
    <message>
      <source>Baseline: {name}</source>
      <translation>基準：{name}</translation>
    </message>
    <message>
      <source>Battery</source>
      <translation>電池</translation>
    </message>
    <message>
      <source>Battery (%)</source>
      <translation>電量 (%)</translation>
    </message>
    <message>
      <source>Bearing housing</source>
      <translation>軸承座</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>之前</translation>
    </message>
    <message>
      <source>Before the last change</source>
      <translation>上一次變更之前</translation>
    </message>
    <message>
      <source>Before: {name}</source>
      <translation>之前：{name}</translation>
    </message>
    <message>
      <source>Before: {values}</source>
      <translation>變更前：{values}</translation>
    </message>
    <message>
      <source>Best lap</source>
      <translation>最快單圈</translation>
    </message>
    <message>
      <source>Best shape</source>
      <translation>最佳外形</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>較佳</translation>
    </message>
    <message>
      <source>Big5 (Traditional Chinese)</source>
      <translation>Big5（繁體中文）</translation>
    </message>
    <message>
      <source>Blender add-on</source>
      <translation>Blender 附加元件</translation>
    </message>
    <message>
      <source>Blender did not send the UVs and textures, so this file has none.</source>
      <translation>Blender 沒有傳來 UV 與貼圖，因此這個檔案不含它們。</translation>
    </message>
    <message>
      <source>Blender is linked, and has another part.</source>
      <translation>Blender 已連線，但正在編輯另一個零件。</translation>
    </message>
    <message>
      <source>Blender was not found. Choose its program, or save the add-on and install it by hand.</source>
      <translation>找不到 Blender。請選擇它的執行檔，或儲存附加元件後手動安裝。</translation>
    </message>
    <message>
      <source>Blender {version} saved this file, and Blender {found} read it, which may lack some of its modifiers or nodes. Install the newer one, or set OPEN4WD_BLENDER to it.</source>
      <translation>此檔案由 Blender {version} 儲存，卻由 Blender {found} 讀取，後者可能缺少其中某些修改器或節點。請安裝較新的版本，或將 OPEN4WD_BLENDER 指向它。</translation>
    </message>
    <message>
      <source>Blender's Program</source>
      <translation>Blender 執行檔</translation>
    </message>
    <message>
      <source>Bodies</source>
      <translation>車殼</translation>
    </message>
    <message>
      <source>Bodies and vehicles</source>
      <translation>車殼與車輛</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>車殼</translation>
    </message>
    <message>
      <source>Body in Part</source>
      <translation>「零件」分頁的車殼</translation>
    </message>
    <message>
      <source>Body or vehicle</source>
      <translation>車殼或車輛</translation>
    </message>
    <message>
      <source>Body shape should be worth {least_spread} to {most_spread} of the time on average, and at most {ceiling} in any one condition. No condition may lose more than {finish_loss} of its runs to aero.</source>
      <translation>車殼外形造成的時間差距，平均應為 {least_spread} 到 {most_spread}，在任一條件下最多 {ceiling}。任一條件下，因空力而無法完賽的趟數不得超過 {finish_loss}。</translation>
    </message>
    <message>
      <source>Boost</source>
      <translation>加速</translation>
    </message>
    <message>
      <source>Boost, brake and weapon</source>
      <translation>加速、煞車與武器</translation>
    </message>
    <message>
      <source>Bore</source>
      <translation>軸孔</translation>
    </message>
    <message>
      <source>Both finish {b} of {starts} starts.</source>
      <translation>雙方在 {starts} 次起跑中都完賽 {b} 次。</translation>
    </message>
    <message>
      <source>Both sides</source>
      <translation>兩側對稱</translation>
    </message>
    <message>
      <source>Bottom</source>
      <translation>下</translation>
    </message>
    <message>
      <source>Bottom View</source>
      <translation>仰視圖</translation>
    </message>
    <message>
      <source>Box</source>
      <translation>方塊</translation>
    </message>
    <message>
      <source>Box of Equal Inertia</source>
      <translation>等效轉動慣量方塊</translation>
    </message>
    <message>
      <source>Box of equal inertia ({size})</source>
      <translation>等效轉動慣量方塊（{size}）</translation>
    </message>
    <message>
      <source>Brake</source>
      <translation>煞車</translation>
    </message>
    <message>
      <source>Break Part</source>
      <translation>破壞零件</translation>
    </message>
    <message>
      <source>Breaks a rule: see the findings</source>
      <translation>違反規則，請查看檢查結果</translation>
    </message>
    <message>
      <source>Broken: {parts}</source>
      <translation>已損壞：{parts}</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>筆刷</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>預算</translation>
    </message>
    <message>
      <source>Builtins</source>
      <translation>內建資產</translation>
    </message>
    <message>
      <source>Bullets</source>
      <translation>子彈</translation>
    </message>
    <message>
      <source>Bullets break on their own</source>
      <translation>子彈有獨立耐久度</translation>
    </message>
    <message>
      <source>CSV files</source>
      <translation>CSV 檔</translation>
    </message>
    <message>
      <source>Calibrate…</source>
      <translation>校準…</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>視角</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Car</source>
      <translation>車輛</translation>
    </message>
    <message>
      <source>Car 1 coasts into a wall at {angle} and {speed}. A roller should slide along it.</source>
      <translation>1 號車以 {angle}、{speed} 滑行撞向護牆。導輪應該沿著護牆滑過。</translation>
    </message>
    <message>
      <source>Car 1 drives with the part that is open in the Part workspace.</source>
      <translation>1 號車會裝上「零件」工作區目前開啟的零件。</translation>
    </message>
    <message>
      <source>Car in Vehicle</source>
      <translation>「車輛」分頁的車</translation>
    </message>
    <message>
      <source>Car mass</source>
      <translation>整車質量</translation>
    </message>
    <message>
      <source>Car name</source>
      <translation>車名</translation>
    </message>
    <message>
      <source>Car {number}</source>
      <translation>{number} 號車</translation>
    </message>
    <message>
      <source>Carbon fiber composite</source>
      <translation>碳纖維複合</translation>
    </message>
    <message>
      <source>Cars</source>
      <translation>車輛數</translation>
    </message>
    <message>
      <source>Cars abreast</source>
      <translation>可並排車數</translation>
    </message>
    <message>
      <source>Cars: {cars}. Frames timed for each build: {frames}.</source>
      <translation>共 {cars} 輛車，有、無碰撞體各計時 {frames} 個影格。</translation>
    </message>
    <message>
      <source>Ceiling</source>
      <translation>單一條件上限</translation>
    </message>
    <message>
      <source>Cells exposed</source>
      <translation>露天格子</translation>
    </message>
    <message>
      <source>Cells of the exposure grid</source>
      <translation>露天格網的格子</translation>
    </message>
    <message>
      <source>Centre</source>
      <translation>中心</translation>
    </message>
    <message>
      <source>Centre Mount</source>
      <translation>掛點置中</translation>
    </message>
    <message>
      <source>Centre left roller</source>
      <translation>左中導輪</translation>
    </message>
    <message>
      <source>Centre of Mass</source>
      <translation>質心</translation>
    </message>
    <message>
      <source>Centre of a circle</source>
      <translation>圓心</translation>
    </message>
    <message>
      <source>Centre of mass</source>
      <translation>質心</translation>
    </message>
    <message>
      <source>Centre of mass ({mass})</source>
      <translation>質心（{mass}）</translation>
    </message>
    <message>
      <source>Centre of pressure</source>
      <translation>壓力中心</translation>
    </message>
    <message>
      <source>Centre of pressure, mm</source>
      <translation>壓力中心 (mm)</translation>
    </message>
    <message>
      <source>Centre on Axle</source>
      <translation>對準輪軸</translation>
    </message>
    <message>
      <source>Centre on Mounts</source>
      <translation>置中於掛點</translation>
    </message>
    <message>
      <source>Centre right roller</source>
      <translation>右中導輪</translation>
    </message>
    <message>
      <source>Centre the body on its mounts</source>
      <translation>將車殼置中於掛點</translation>
    </message>
    <message>
      <source>Centre {node} on the axle</source>
      <translation>將 {node} 對準輪軸</translation>
    </message>
    <message>
      <source>Centre {node} on the axle, inside {rim}</source>
      <translation>將 {node} 對準輪軸，收進 {rim}</translation>
    </message>
    <message>
      <source>Ceramic</source>
      <translation>陶瓷</translation>
    </message>
    <message>
      <source>Chain of {count} from {node}</source>
      <translation>從 {node} 起的 {count} 節鏈</translation>
    </message>
    <message>
      <source>Chance can give that much: more starts would narrow it.</source>
      <translation>這樣的差距可能只是偶然：增加起跑次數可以縮小範圍。</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>變化</translation>
    </message>
    <message>
      <source>Change Import Settings</source>
      <translation>變更匯入設定</translation>
    </message>
    <message>
      <source>Change Unit</source>
      <translation>變更單位</translation>
    </message>
    <message>
      <source>Change the Weight Split</source>
      <translation>調整減重分配</translation>
    </message>
    <message>
      <source>Change the colour</source>
      <translation>變更顏色</translation>
    </message>
    <message>
      <source>Change the colour of {look}</source>
      <translation>變更 {look} 的顏色</translation>
    </message>
    <message>
      <source>Change the part's type</source>
      <translation>變更零件類型</translation>
    </message>
    <message>
      <source>Change the unit to {unit}</source>
      <translation>將單位變更為 {unit}</translation>
    </message>
    <message>
      <source>Change the wheel's design</source>
      <translation>變更輪子設計</translation>
    </message>
    <message>
      <source>Change them in the Aero tab.</source>
      <translation>請到「空力」分頁修改。</translation>
    </message>
    <message>
      <source>Change {name}</source>
      <translation>變更{name}</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>已變更</translation>
    </message>
    <message>
      <source>Changed too much</source>
      <translation>變動過大</translation>
    </message>
    <message>
      <source>Changes that are not saved will be lost.</source>
      <translation>未儲存的變更將會遺失。</translation>
    </message>
    <message>
      <source>Changes the type of {names}</source>
      <translation>變更 {names} 的類型</translation>
    </message>
    <message>
      <source>Changes {names}</source>
      <translation>變更 {names}</translation>
    </message>
    <message>
      <source>Chase</source>
      <translation>跟車</translation>
    </message>
    <message>
      <source>Chase Camera</source>
      <translation>跟車視角</translation>
    </message>
    <message>
      <source>Chassis</source>
      <translation>底盤</translation>
    </message>
    <message>
      <source>Check Again</source>
      <translation>重新檢查</translation>
    </message>
    <message>
      <source>Check Against Budgets…</source>
      <translation>依預算檢查…</translation>
    </message>
    <message>
      <source>Check Against Catalogue…</source>
      <translation>對照目錄檔檢查…</translation>
    </message>
    <message>
      <source>Check a Folder</source>
      <translation>檢查資料夾</translation>
    </message>
    <message>
      <source>Check a Folder…</source>
      <translation>檢查資料夾…</translation>
    </message>
    <message>
      <source>Check every .glb file in or below a folder</source>
      <translation>檢查資料夾及其子資料夾中的每個 .glb 檔</translation>
    </message>
    <message>
      <source>Check its name</source>
      <translation>請檢查名稱</translation>
    </message>
    <message>
      <source>Check one folder, against a copy of the last release</source>
      <translation>請一次檢查一個資料夾，並以上一版的複本為基準</translation>
    </message>
    <message>
      <source>Check that Blender opens it, or export a GLB from it</source>
      <translation>請確認 Blender 能開啟它，或從中匯出 GLB</translation>
    </message>
    <message>
      <source>Check that the model is a car</source>
      <translation>請確認模型是一輛車</translation>
    </message>
    <message>
      <source>Check that the program runs</source>
      <translation>請確認該程式可以執行</translation>
    </message>
    <message>
      <source>Check that the temporary folder exists and has room, or export the model as STL</source>
      <translation>請確認暫存資料夾存在且有足夠空間，或將模型匯出為 STL</translation>
    </message>
    <message>
      <source>Check that you may open it</source>
      <translation>請確認你有開啟它的權限</translation>
    </message>
    <message>
      <source>Check the Builtins</source>
      <translation>檢查內建資產</translation>
    </message>
    <message>
      <source>Check the builtins or a folder of parts</source>
      <translation>檢查內建資產或資料夾中的零件</translation>
    </message>
    <message>
      <source>Check the name and the folder</source>
      <translation>請檢查名稱與資料夾</translation>
    </message>
    <message>
      <source>Checked against {files}</source>
      <translation>檢查依據：{files}</translation>
    </message>
    <message>
      <source>Checking the colliders</source>
      <translation>正在檢查碰撞體</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>檢查中…</translation>
    </message>
    <message>
      <source>Checkpoint</source>
      <translation>檢查點</translation>
    </message>
    <message>
      <source>Chevrons</source>
      <translation>人字紋</translation>
    </message>
    <message>
      <source>Chip</source>
      <translation>晶片</translation>
    </message>
    <message>
      <source>Choose Blender…</source>
      <translation>選擇 Blender…</translation>
    </message>
    <message>
      <source>Choose Check Again first</source>
      <translation>請先選擇「重新檢查」</translation>
    </message>
    <message>
      <source>Choose a .study.json file, or a new name</source>
      <translation>請選擇 .study.json 檔案，或改用新檔名</translation>
    </message>
    <message>
      <source>Choose a Part to Compare</source>
      <translation>選擇要比較的零件</translation>
    </message>
    <message>
      <source>Choose a file</source>
      <translation>請選擇檔案</translation>
    </message>
    <message>
      <source>Choose a loadout with a chassis, a body and tires</source>
      <translation>請選擇含有底盤、車殼與輪胎的配裝檔</translation>
    </message>
    <message>
      <source>Choose a part for the slot</source>
      <translation>請為此欄位選擇零件</translation>
    </message>
    <message>
      <source>Choose another file, or add --replace</source>
      <translation>請選擇其他檔案，或加上 --replace</translation>
    </message>
    <message>
      <source>Choose another folder</source>
      <translation>請選擇其他資料夾</translation>
    </message>
    <message>
      <source>Choose another folder or name</source>
      <translation>請改選其他資料夾或名稱</translation>
    </message>
    <message>
      <source>Choose another name for the output</source>
      <translation>請為輸出檔另取名稱</translation>
    </message>
    <message>
      <source>Choose another name for the output, or move that file away</source>
      <translation>請為輸出檔另取名稱，或將該檔案移走</translation>
    </message>
    <message>
      <source>Choose another up axis or nose (--up, --nose)</source>
      <translation>請改選朝上的軸或車頭方向（--up、--nose）</translation>
    </message>
    <message>
      <source>Choose at least one for {name}.</source>
      <translation>請為「{name}」至少選擇一項。</translation>
    </message>
    <message>
      <source>Choose builtin:car-01, -02 or -03</source>
      <translation>請選擇 builtin:car-01、-02 或 -03</translation>
    </message>
    <message>
      <source>Choose from: {choices}</source>
      <translation>請從下列項目選擇：{choices}</translation>
    </message>
    <message>
      <source>Choose from: {choices}. If these read wrongly as {encoding}, change that (--encoding)</source>
      <translation>可選：{choices}。若這些名稱以 {encoding} 讀取有誤，請改用其他編碼（--encoding）</translation>
    </message>
    <message>
      <source>Choose the Earlier Folder</source>
      <translation>選擇先前版本的資料夾</translation>
    </message>
    <message>
      <source>Choose the Part Type above.</source>
      <translation>請在上方選擇零件類型。</translation>
    </message>
    <message>
      <source>Choose the encoding in which the name reads correctly</source>
      <translation>請選擇能正確顯示名稱的編碼</translation>
    </message>
    <message>
      <source>Choose what each name stands for. It then holds for every model that you open on this computer.</source>
      <translation>請選擇每個名稱代表的材質。之後在這台電腦開啟的所有模型都會套用。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>請選擇…</translation>
    </message>
    <message>
      <source>Clear List</source>
      <translation>清除清單</translation>
    </message>
    <message>
      <source>Clearance, mm</source>
      <translation>間隙 (mm)</translation>
    </message>
    <message>
      <source>Click</source>
      <translation>按一下</translation>
    </message>
    <message>
      <source>Click a node to move it or change its material. Click again to reach what lies behind it.</source>
      <translation>按一下節點即可移動或更換材質；再按一下可選到它後方的節點。</translation>
    </message>
    <message>
      <source>Click a run to replay it</source>
      <translation>按一下試跑即可重播</translation>
    </message>
    <message>
      <source>Click the first point.</source>
      <translation>請點選第一點。</translation>
    </message>
    <message>
      <source>Click the second point.</source>
      <translation>請點選第二點。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>關閉</translation>
    </message>
    <message>
      <source>Close Blender first. If it is open, it may switch the add-on off again when it quits.</source>
      <translation>請先關閉 Blender。若它仍開著，結束時可能會再把附加元件停用。</translation>
    </message>
    <message>
      <source>Close Holes</source>
      <translation>補洞</translation>
    </message>
    <message>
      <source>Close other programs, or reduce the model</source>
      <translation>請關閉其他程式，或簡化模型</translation>
    </message>
    <message>
      <source>Close the holes of {node}</source>
      <translation>補上 {node} 的破洞</translation>
    </message>
    <message>
      <source>Close the holes of {node}, making it solid</source>
      <translation>補上 {node} 的破洞，使它成為實心</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>空力常數</translation>
    </message>
    <message>
      <source>Collider</source>
      <translation>碰撞體</translation>
    </message>
    <message>
      <source>Collider (wire outline)</source>
      <translation>碰撞體（線框）</translation>
    </message>
    <message>
      <source>Collider pairs</source>
      <translation>碰撞體配對</translation>
    </message>
    <message>
      <source>Colliders</source>
      <translation>碰撞體</translation>
    </message>
    <message>
      <source>Colliders built</source>
      <translation>建立的碰撞體</translation>
    </message>
    <message>
      <source>Colliders: {used}, and the budget allows {limit}.</source>
      <translation>碰撞體有 {used} 個，預算只允許 {limit} 個。</translation>
    </message>
    <message>
      <source>Collides</source>
      <translation>保留碰撞</translation>
    </message>
    <message>
      <source>Collides as a ⌀ {diameter} cylinder</source>
      <translation>以 ⌀ {diameter} 的圓柱碰撞</translation>
    </message>
    <message>
      <source>Colliding</source>
      <translation>碰撞節點</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>顏色</translation>
    </message>
    <message>
      <source>Colour by Downforce</source>
      <translation>依下壓力著色</translation>
    </message>
    <message>
      <source>Colour by Drag</source>
      <translation>依阻力著色</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>原色</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比較</translation>
    </message>
    <message>
      <source>Compare Eight Bunched Cars</source>
      <translation>比較八車緊貼起跑</translation>
    </message>
    <message>
      <source>Compare This Start</source>
      <translation>比較目前的起跑</translation>
    </message>
    <message>
      <source>Compare with Baseline…</source>
      <translation>與基準比較…</translation>
    </message>
    <message>
      <source>Compare with File…</source>
      <translation>與檔案比較…</translation>
    </message>
    <message>
      <source>Compare with Folder…</source>
      <translation>與資料夾比較…</translation>
    </message>
    <message>
      <source>Compared with {name}, both on {car}:</source>
      <translation>與 {name} 相比，車輛同為「{car}」：</translation>
    </message>
    <message>
      <source>Compares each value with the first on the same vehicle.</source>
      <translation>每個值都與同一輛車的第一個值比較。</translation>
    </message>
    <message>
      <source>Compare…</source>
      <translation>比較…</translation>
    </message>
    <message>
      <source>Comparing files</source>
      <translation>正在比較檔案</translation>
    </message>
    <message>
      <source>Comparing the two builds</source>
      <translation>正在比較有、無碰撞體的差別</translation>
    </message>
    <message>
      <source>Comparing… {share}</source>
      <translation>比較中… {share}</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>比較</translation>
    </message>
    <message>
      <source>Concrete</source>
      <translation>水泥</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>條件</translation>
    </message>
    <message>
      <source>Conditions</source>
      <translation>條件</translation>
    </message>
    <message>
      <source>Confirming on fresh starts</source>
      <translation>以全新的起跑確認中</translation>
    </message>
    <message>
      <source>Contact</source>
      <translation>接觸</translation>
    </message>
    <message>
      <source>Contact area</source>
      <translation>接觸面積</translation>
    </message>
    <message>
      <source>Contact in a patch</source>
      <translation>天氣區塊內的接觸</translation>
    </message>
    <message>
      <source>Contacts</source>
      <translation>接觸點</translation>
    </message>
    <message>
      <source>Control</source>
      <translation>操控</translation>
    </message>
    <message>
      <source>Converting it takes more than the limit of 4 GiB of memory</source>
      <translation>轉換所需的記憶體超過 4 GiB 的上限</translation>
    </message>
    <message>
      <source>Converting it takes more than the limit of ten minutes</source>
      <translation>轉換時間超過十分鐘的上限</translation>
    </message>
    <message>
      <source>Converting textures</source>
      <translation>正在轉換貼圖</translation>
    </message>
    <message>
      <source>Convex pieces</source>
      <translation>凸塊</translation>
    </message>
    <message>
      <source>Convex pieces: {count} of {limit}, within {tolerance}</source>
      <translation>凸塊：{count} / {limit}，誤差在 {tolerance} 以內</translation>
    </message>
    <message>
      <source>Cooling by air</source>
      <translation>空氣散熱</translation>
    </message>
    <message>
      <source>Copied over</source>
      <translation>被複本覆蓋</translation>
    </message>
    <message>
      <source>Copper</source>
      <translation>銅</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>複製</translation>
    </message>
    <message>
      <source>Copy All Figures</source>
      <translation>複製所有數值</translation>
    </message>
    <message>
      <source>Copy Figures</source>
      <translation>複製數值</translation>
    </message>
    <message>
      <source>Copy Picture</source>
      <translation>複製圖片</translation>
    </message>
    <message>
      <source>Copy Rows</source>
      <translation>複製選取的列</translation>
    </message>
    <message>
      <source>Copy all 64 digits of the digest (open4wd inspect --json)</source>
      <translation>請複製摘要值完整的 64 位數（open4wd inspect --json）</translation>
    </message>
    <message>
      <source>Copy of {name}</source>
      <translation>{name} 的複本</translation>
    </message>
    <message>
      <source>Copy or export it again</source>
      <translation>請重新複製或匯出</translation>
    </message>
    <message>
      <source>Correct it in the file's extras, or in Blender's custom properties</source>
      <translation>請在檔案的 extras 或 Blender 的自訂屬性中更正</translation>
    </message>
    <message>
      <source>Correct it there, or save it again</source>
      <translation>請更正該處，或重新儲存</translation>
    </message>
    <message>
      <source>Correct or remove it</source>
      <translation>請更正或刪除它</translation>
    </message>
    <message>
      <source>Correct the declaration, or save it as UTF-8</source>
      <translation>請修正宣告，或另存為 UTF-8</translation>
    </message>
    <message>
      <source>Correct the file, or delete it to start an empty list</source>
      <translation>請修正該檔案，或將它刪除以從空白清單開始</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>份數</translation>
    </message>
    <message>
      <source>Course</source>
      <translation>路段編排</translation>
    </message>
    <message>
      <source>Create the folder, or choose another</source>
      <translation>請建立該資料夾，或改選其他資料夾</translation>
    </message>
    <message>
      <source>Cross-section</source>
      <translation>剖面</translation>
    </message>
    <message>
      <source>Crosswind</source>
      <translation>側風</translation>
    </message>
    <message>
      <source>Crown</source>
      <translation>胎冠高</translation>
    </message>
    <message>
      <source>Ctrl + click</source>
      <translation>Ctrl + 按一下</translation>
    </message>
    <message>
      <source>Ctrl-click a second row to compare.</source>
      <translation>按住 Ctrl 點選另一列即可比較。</translation>
    </message>
    <message>
      <source>Curve</source>
      <translation>彎道</translation>
    </message>
    <message>
      <source>Cut Arches</source>
      <translation>切出輪拱</translation>
    </message>
    <message>
      <source>Cut Power</source>
      <translation>切斷動力</translation>
    </message>
    <message>
      <source>Cut a {diameter_m} aluminum hub</source>
      <translation>切出直徑 {diameter_m} 的鋁合金輪框</translation>
    </message>
    <message>
      <source>Cut a {diameter_m} aluminum hub where the paint changes</source>
      <translation>沿塗裝交界切出直徑 {diameter_m} 的鋁合金輪框</translation>
    </message>
    <message>
      <source>Cut a {diameter_m} hub. No round tire encloses it</source>
      <translation>切出直徑 {diameter_m} 的輪框。沒有圓形的輪胎能包覆它</translation>
    </message>
    <message>
      <source>Cut across</source>
      <translation>剖切軸向</translation>
    </message>
    <message>
      <source>Cut along the axle</source>
      <translation>沿輪軸剖開</translation>
    </message>
    <message>
      <source>Cut arches</source>
      <translation>切出輪拱</translation>
    </message>
    <message>
      <source>Cut arches in the body where it stands</source>
      <translation>在車殼目前的位置切出輪拱</translation>
    </message>
    <message>
      <source>Cut off what the pieces do not cover</source>
      <translation>切除凸塊覆蓋不到的部分</translation>
    </message>
    <message>
      <source>Cut selected meshes out of another</source>
      <translation>從一個網格挖去其他選取的網格</translation>
    </message>
    <message>
      <source>Cut the model open along a movable plane</source>
      <translation>沿著可移動的平面剖開模型</translation>
    </message>
    <message>
      <source>Cut the others out of</source>
      <translation>要挖的網格</translation>
    </message>
    <message>
      <source>Cut with a plane, and cap the cut</source>
      <translation>以平面切割，並封住切口</translation>
    </message>
    <message>
      <source>Cut {cutter} out of {node}</source>
      <translation>從 {node} 切除 {cutter}</translation>
    </message>
    <message>
      <source>Cut {nodes}</source>
      <translation>切割 {nodes}</translation>
    </message>
    <message>
      <source>Cut {node} out of {other}, then delete it</source>
      <translation>從 {other} 切除 {node}，再將它刪除</translation>
    </message>
    <message>
      <source>Cuts room for this car's wheels, so that the body can sit low</source>
      <translation>為這輛車的輪子切出空間，讓車殼能放低</translation>
    </message>
    <message>
      <source>Cuts {depth}</source>
      <translation>切入 {depth}</translation>
    </message>
    <message>
      <source>Cutting</source>
      <translation>正在切割</translation>
    </message>
    <message>
      <source>Cutting into convex pieces…</source>
      <translation>正在切成凸塊…</translation>
    </message>
    <message>
      <source>Cylinder</source>
      <translation>圓柱</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Declarations</source>
      <translation>宣告</translation>
    </message>
    <message>
      <source>Declarations and meshes without baked values, for Blender</source>
      <translation>不含烘焙數值的宣告與網格，供 Blender 使用</translation>
    </message>
    <message>
      <source>Declares the weather as the controls show it, without the fields that the game refuses</source>
      <translation>依控制項目前顯示的值宣告天氣，並移除遊戲不接受的欄位</translation>
    </message>
    <message>
      <source>Decompressing</source>
      <translation>正在解壓縮</translation>
    </message>
    <message>
      <source>Default material</source>
      <translation>預設材質</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>刪除</translation>
    </message>
    <message>
      <source>Delete Node</source>
      <translation>刪除節點</translation>
    </message>
    <message>
      <source>Delete the nodes that the pieces do not cover</source>
      <translation>刪除凸塊覆蓋不到的節點</translation>
    </message>
    <message>
      <source>Delete {nodes}</source>
      <translation>刪除 {nodes}</translation>
    </message>
    <message>
      <source>Delete {node}</source>
      <translation>刪除 {node}</translation>
    </message>
    <message>
      <source>Density, g/cm³</source>
      <translation>密度 (g/cm³)</translation>
    </message>
    <message>
      <source>Design {number}</source>
      <translation>設計 {number}</translation>
    </message>
    <message>
      <source>Designs</source>
      <translation>設計</translation>
    </message>
    <message>
      <source>Diameter</source>
      <translation>直徑</translation>
    </message>
    <message>
      <source>Did not finish</source>
      <translation>未完賽</translation>
    </message>
    <message>
      <source>Differ</source>
      <translation>不符</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>差距</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>差異</translation>
    </message>
    <message>
      <source>Digest</source>
      <translation>摘要值</translation>
    </message>
    <message>
      <source>Digest of the set-up</source>
      <translation>設定的摘要值</translation>
    </message>
    <message>
      <source>Digest {digest}</source>
      <translation>摘要值 {digest}</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>方向</translation>
    </message>
    <message>
      <source>Dirt</source>
      <translation>泥地</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>捨棄</translation>
    </message>
    <message>
      <source>Discard Preview</source>
      <translation>捨棄預覽</translation>
    </message>
    <message>
      <source>Discard it</source>
      <translation>請捨棄它</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>關閉</translation>
    </message>
    <message>
      <source>Dismiss for this file</source>
      <translation>在此檔案中忽略</translation>
    </message>
    <message>
      <source>Dismissed: {count}</source>
      <translation>已忽略：{count}</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>距離</translation>
    </message>
    <message>
      <source>Distribution</source>
      <translation>分布</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Downforce</source>
      <translation>下壓力</translation>
    </message>
    <message>
      <source>Downforce (mN)</source>
      <translation>下壓力 (mN)</translation>
    </message>
    <message>
      <source>Downforce ahead of the centre of mass loads the front tires. Drag above it lifts the nose.</source>
      <translation>下壓力在質心前方會加重前輪荷重；阻力在質心上方會抬起車頭。</translation>
    </message>
    <message>
      <source>Downforce for each newton of horizontal drag. It is baked from the body's shape.</source>
      <translation>每 1 N 水平阻力產生的下壓力，由車殼形狀烘焙而得。</translation>
    </message>
    <message>
      <source>Downforce or lift</source>
      <translation>下壓力或升力</translation>
    </message>
    <message>
      <source>Downforce per area</source>
      <translation>單位面積下壓力</translation>
    </message>
    <message>
      <source>Download or export it again</source>
      <translation>請重新下載或匯出</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>阻力</translation>
    </message>
    <message>
      <source>Drag a handle in the view to resize the selection</source>
      <translation>在視圖中拖曳控點以縮放選取項目</translation>
    </message>
    <message>
      <source>Drag a point. Dashed: the rim's cylinder.</source>
      <translation>拖曳控制點。虛線為外圈的圓柱。</translation>
    </message>
    <message>
      <source>Drag a ring in the view to turn the selection</source>
      <translation>在視圖中拖曳圓環以旋轉選取項目</translation>
    </message>
    <message>
      <source>Drag an arrow in the view to move the selection</source>
      <translation>在視圖中拖曳箭頭以移動選取項目</translation>
    </message>
    <message>
      <source>Drag and lift on the followed car, each where it acts</source>
      <translation>所跟隨車輛的阻力與升力，畫在各自的作用點</translation>
    </message>
    <message>
      <source>Drag area</source>
      <translation>迎風面積</translation>
    </message>
    <message>
      <source>Drag areas</source>
      <translation>迎風面積</translation>
    </message>
    <message>
      <source>Drag coefficient</source>
      <translation>阻力常數</translation>
    </message>
    <message>
      <source>Drag in whole steps. Holding Ctrl does the opposite</source>
      <translation>以固定間距拖曳；按住 Ctrl 則暫時相反</translation>
    </message>
    <message>
      <source>Drag on the model to sculpt, and beside it to orbit.</source>
      <translation>在模型上拖曳可雕塑，在模型外拖曳可環繞。</translation>
    </message>
    <message>
      <source>Drag per area</source>
      <translation>單位面積阻力</translation>
    </message>
    <message>
      <source>Drag to orbit, Shift-drag to pan, scroll to zoom, click to select.</source>
      <translation>拖曳可環繞，按住 Shift 拖曳可平移，滾輪可縮放，按一下可選取。</translation>
    </message>
    <message>
      <source>Drag to wind back. Playing on from there forgets what came after.</source>
      <translation>拖曳即可倒轉。從該處繼續播放，會捨棄之後的紀錄。</translation>
    </message>
    <message>
      <source>Drag {axis}</source>
      <translation>阻力 {axis}</translation>
    </message>
    <message>
      <source>Drag, or middle drag</source>
      <translation>拖曳，或以中鍵拖曳</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>試跑</translation>
    </message>
    <message>
      <source>Driving</source>
      <translation>試跑中</translation>
    </message>
    <message>
      <source>Drop a GLB, Blender, STEP, STL, OBJ, PLY, 3MF or COLLADA file on this window, or design a wheel.</source>
      <translation>將 GLB、Blender、STEP、STL、OBJ、PLY、3MF 或 COLLADA 檔案拖放到此視窗，或設計一個輪子。</translation>
    </message>
    <message>
      <source>Drops {names}</source>
      <translation>移除 {names}</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>建立複本</translation>
    </message>
    <message>
      <source>Duplicate {nodes}</source>
      <translation>建立 {nodes} 的複本</translation>
    </message>
    <message>
      <source>Each bullet has its own durability, apart from the launcher's.</source>
      <translation>每顆子彈有自己的耐久度，與發射器分開計算。</translation>
    </message>
    <message>
      <source>Each contact that carried load, and how much</source>
      <translation>每個受力的接觸點及其大小</translation>
    </message>
    <message>
      <source>Each is replaced, so keep a copy of the last release to compare with. A file with an error is left alone.</source>
      <translation>每個檔案都會被取代，請保留上一版的複本以供比較。有錯誤的檔案不會更動。</translation>
    </message>
    <message>
      <source>Each of these gets a collider. A positive overshoot is how far the node reaches beyond the rim's cylinder: radial past the tread, axial past the side.</source>
      <translation>這些節點各有一個碰撞體。超出量為正，表示節點伸出外圈圓柱的距離：徑向是超出胎面，軸向是超出側面。</translation>
    </message>
    <message>
      <source>Each takes one car.</source>
      <translation>每個車道容納一輛車。</translation>
    </message>
    <message>
      <source>Each turns a mesh or a chain. Without one the weapon pushes straight.</source>
      <translation>每個致動器轉動一個網格或一條鏈。沒有致動器時，武器為直線推擊。</translation>
    </message>
    <message>
      <source>Eased (sin)</source>
      <translation>緩動 (sin)</translation>
    </message>
    <message>
      <source>Edge</source>
      <translation>邊</translation>
    </message>
    <message>
      <source>Edit Part</source>
      <translation>編輯零件</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>未安裝</translation>
    </message>
    <message>
      <source>Empty slot</source>
      <translation>空欄位</translation>
    </message>
    <message>
      <source>Empty the Slot</source>
      <translation>清空欄位</translation>
    </message>
    <message>
      <source>Enclosed</source>
      <translation>被包覆</translation>
    </message>
    <message>
      <source>Enclosed by outer rim, mass only</source>
      <translation>被外圈包覆，只計質量</translation>
    </message>
    <message>
      <source>Enclosure</source>
      <translation>包覆</translation>
    </message>
    <message>
      <source>Energy capacity</source>
      <translation>能量容量</translation>
    </message>
    <message>
      <source>Entry {number} has no “{key}” in quotes</source>
      <translation>第 {number} 筆缺少以引號括住的「{key}」</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>錯誤</translation>
    </message>
    <message>
      <source>Every figure is the same as the baseline's.</source>
      <translation>所有數值都與基準相同。</translation>
    </message>
    <message>
      <source>Every mesh node is a proxy, and those that can touch something get a collider.</source>
      <translation>每個網格節點都是一個代理體，可能發生接觸的才會建立碰撞體。</translation>
    </message>
    <message>
      <source>Every node has a material of its own, so none takes {name}. Assign it to a node.</source>
      <translation>每個節點都有自己的材質，因此沒有節點使用 {name}。請直接指定給節點。</translation>
    </message>
    <message>
      <source>Example Tire</source>
      <translation>範例輪胎</translation>
    </message>
    <message>
      <source>Example tire</source>
      <translation>範例輪胎</translation>
    </message>
    <message>
      <source>Export Anyway</source>
      <translation>仍要匯出</translation>
    </message>
    <message>
      <source>Export CSV</source>
      <translation>匯出 CSV</translation>
    </message>
    <message>
      <source>Export CSV…</source>
      <translation>匯出 CSV…</translation>
    </message>
    <message>
      <source>Export Car as GLB</source>
      <translation>將整車匯出為 GLB</translation>
    </message>
    <message>
      <source>Export Car as GLB…</source>
      <translation>將整車匯出為 GLB…</translation>
    </message>
    <message>
      <source>Export Data</source>
      <translation>匯出資料</translation>
    </message>
    <message>
      <source>Export Data as CSV…</source>
      <translation>將資料匯出為 CSV…</translation>
    </message>
    <message>
      <source>Export Editable GLB</source>
      <translation>匯出可編輯的 GLB</translation>
    </message>
    <message>
      <source>Export Editable GLB…</source>
      <translation>匯出可編輯的 GLB…</translation>
    </message>
    <message>
      <source>Export HTML Report</source>
      <translation>匯出 HTML 報告</translation>
    </message>
    <message>
      <source>Export Report as HTML…</source>
      <translation>將報告匯出為 HTML…</translation>
    </message>
    <message>
      <source>Export Report…</source>
      <translation>匯出報告…</translation>
    </message>
    <message>
      <source>Export Run</source>
      <translation>匯出試跑</translation>
    </message>
    <message>
      <source>Export Run as CSV…</source>
      <translation>將試跑匯出為 CSV…</translation>
    </message>
    <message>
      <source>Export Runs as CSV…</source>
      <translation>將試跑匯出為 CSV…</translation>
    </message>
    <message>
      <source>Export Study</source>
      <translation>匯出研究</translation>
    </message>
    <message>
      <source>Export for the Game</source>
      <translation>匯出給遊戲</translation>
    </message>
    <message>
      <source>Export for the Game…</source>
      <translation>匯出給遊戲…</translation>
    </message>
    <message>
      <source>Export it again as one file</source>
      <translation>請重新匯出成單一檔案</translation>
    </message>
    <message>
      <source>Export it again from the program that made it</source>
      <translation>請用原本的軟體重新匯出</translation>
    </message>
    <message>
      <source>Export it again without that extension</source>
      <translation>請停用該擴充功能後重新匯出</translation>
    </message>
    <message>
      <source>Export it again, and the figures here follow. Your edits are kept.</source>
      <translation>再次匯出，這裡的數值就會跟著更新，你做的編輯也會保留。</translation>
    </message>
    <message>
      <source>Export it as glTF 2.0</source>
      <translation>請以 glTF 2.0 匯出</translation>
    </message>
    <message>
      <source>Export it as triangles</source>
      <translation>請先轉為三角形再匯出</translation>
    </message>
    <message>
      <source>Export it from the game and choose the file</source>
      <translation>請先從遊戲匯出，再選擇該檔案</translation>
    </message>
    <message>
      <source>Export it uncompressed, or run “pip install meshoptimizer”, which needs a C++ compiler</source>
      <translation>請以未壓縮的方式匯出，或執行「pip install meshoptimizer」（需要 C++ 編譯器）</translation>
    </message>
    <message>
      <source>Export the part or the whole assembly again</source>
      <translation>請重新匯出零件或整個組合件</translation>
    </message>
    <message>
      <source>Exported {name}</source>
      <translation>已匯出 {name}</translation>
    </message>
    <message>
      <source>Exported {name} for the game</source>
      <translation>已將 {name} 匯出給遊戲</translation>
    </message>
    <message>
      <source>Exported {name} for the game, without the paths of your computer</source>
      <translation>已將 {name} 匯出給遊戲，並移除你電腦上的路徑</translation>
    </message>
    <message>
      <source>Exported {name}, but the game would refuse it. {problem}</source>
      <translation>已匯出 {name}，但遊戲會拒收它。{problem}</translation>
    </message>
    <message>
      <source>Exported {name}.</source>
      <translation>已匯出 {name}。</translation>
    </message>
    <message>
      <source>Exporting for the game removes {count} triangles with almost no area.</source>
      <translation>匯出給遊戲時會移除 {count} 個幾乎沒有面積的三角形。</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <source>Exposed</source>
      <translation>露天</translation>
    </message>
    <message>
      <source>Exposure Grid</source>
      <translation>露天格網</translation>
    </message>
    <message>
      <source>Extends the speed axis until the forces reach the force limit</source>
      <translation>延伸速度軸，直到空力達到力的上限</translation>
    </message>
    <message>
      <source>Extra layers under the outer one, each with its own material.</source>
      <translation>外層之下的額外分層，各有自己的材質。</translation>
    </message>
    <message>
      <source>Face</source>
      <translation>面</translation>
    </message>
    <message>
      <source>Factor</source>
      <translation>係數</translation>
    </message>
    <message>
      <source>Fail</source>
      <translation>未通過</translation>
    </message>
    <message>
      <source>Fail on any warning that is not signed off</source>
      <translation>只要有尚未簽核的警告就不通過</translation>
    </message>
    <message>
      <source>Failed: the check is incomplete</source>
      <translation>未通過：檢查不完整</translation>
    </message>
    <message>
      <source>Failed: {failed} of {count}</source>
      <translation>未通過：{count} 個中有 {failed} 個</translation>
    </message>
    <message>
      <source>Faster</source>
      <translation>加快</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>數值</translation>
    </message>
    <message>
      <source>File size in bytes</source>
      <translation>檔案大小（位元組）</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>篩選</translation>
    </message>
    <message>
      <source>Filter by name, type, role or status</source>
      <translation>依名稱、類型、角色或狀態篩選</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>檢查結果</translation>
    </message>
    <message>
      <source>Finds the value that meets a target, under the conditions above.</source>
      <translation>在上方的條件下，找出能達成目標的數值。</translation>
    </message>
    <message>
      <source>Fine grooves on an aluminum hub</source>
      <translation>細溝胎紋，鋁製輪框</translation>
    </message>
    <message>
      <source>Finish the drag first.</source>
      <translation>請先完成拖曳。</translation>
    </message>
    <message>
      <source>Finish three laps soonest</source>
      <translation>最快跑完三圈</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>完賽</translation>
    </message>
    <message>
      <source>Finished runs are kept</source>
      <translation>已完成的試跑會保留</translation>
    </message>
    <message>
      <source>Finishing lost</source>
      <translation>完賽損失</translation>
    </message>
    <message>
      <source>Fit All Round</source>
      <translation>套用到全車</translation>
    </message>
    <message>
      <source>Fit a chassis without errors</source>
      <translation>請裝上沒有錯誤的底盤</translation>
    </message>
    <message>
      <source>Fit the Part from the Part Tab</source>
      <translation>裝上「零件」分頁的零件</translation>
    </message>
    <message>
      <source>Fit the body to the chassis</source>
      <translation>將車殼對齊底盤</translation>
    </message>
    <message>
      <source>Fit the same roller on the left and on the right</source>
      <translation>左右兩側裝上同一款導輪</translation>
    </message>
    <message>
      <source>Fit the same tire at all four corners</source>
      <translation>四個位置都裝上同一款輪胎</translation>
    </message>
    <message>
      <source>Fit this tire at all four corners, or this roller in place of every other</source>
      <translation>將此輪胎裝到四個位置，或以此導輪取代其他所有導輪</translation>
    </message>
    <message>
      <source>Fit to Chassis</source>
      <translation>對齊底盤</translation>
    </message>
    <message>
      <source>Fit {name}</source>
      <translation>裝上 {name}</translation>
    </message>
    <message>
      <source>Fits rooms of</source>
      <translation>符合房間上限</translation>
    </message>
    <message>
      <source>Fix</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>Flatten it and export it again</source>
      <translation>請減少層級後重新匯出</translation>
    </message>
    <message>
      <source>Flip</source>
      <translation>反向</translation>
    </message>
    <message>
      <source>Flip Outer Face</source>
      <translation>翻轉外側</translation>
    </message>
    <message>
      <source>Flip in place</source>
      <translation>直接翻轉</translation>
    </message>
    <message>
      <source>Flip the outer face</source>
      <translation>翻轉外側</translation>
    </message>
    <message>
      <source>Flipped</source>
      <translation>翻車</translation>
    </message>
    <message>
      <source>Fluid</source>
      <translation>流體</translation>
    </message>
    <message>
      <source>Follow It</source>
      <translation>追蹤該檔案</translation>
    </message>
    <message>
      <source>Follow Next Car</source>
      <translation>跟隨下一輛車</translation>
    </message>
    <message>
      <source>Follow the System</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <source>Followed Model</source>
      <translation>追蹤的模型</translation>
    </message>
    <message>
      <source>For a verdict, add a vehicle or vary something.</source>
      <translation>若要得到結論，請加入車輛，或設定變動項目。</translation>
    </message>
    <message>
      <source>For every node that does not name a material of its own</source>
      <translation>套用到所有未自行指定材質的節點</translation>
    </message>
    <message>
      <source>Force (N)</source>
      <translation>力 (N)</translation>
    </message>
    <message>
      <source>Force by wind angle</source>
      <translation>各風向的受力</translation>
    </message>
    <message>
      <source>Force limit</source>
      <translation>力的上限</translation>
    </message>
    <message>
      <source>Forces</source>
      <translation>受力</translation>
    </message>
    <message>
      <source>Forget These Edits</source>
      <translation>捨棄這些編輯</translation>
    </message>
    <message>
      <source>Forget the Ghost</source>
      <translation>清除幽靈車</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>前</translation>
    </message>
    <message>
      <source>Frame All</source>
      <translation>顯示全部</translation>
    </message>
    <message>
      <source>Frame Selection</source>
      <translation>聚焦選取項目</translation>
    </message>
    <message>
      <source>Frame {frame} · engine {time} a frame · patches: {patches}</source>
      <translation>影格 {frame} · 引擎每影格 {time} · 天氣區塊：{patches}</translation>
    </message>
    <message>
      <source>Free</source>
      <translation>自由</translation>
    </message>
    <message>
      <source>Free Camera</source>
      <translation>自由視角</translation>
    </message>
    <message>
      <source>Free some space</source>
      <translation>請清出一些空間</translation>
    </message>
    <message>
      <source>Free some space, or save to another disk</source>
      <translation>請釋出一些空間，或儲存到其他磁碟</translation>
    </message>
    <message>
      <source>Freezing fluid</source>
      <translation>結凍液</translation>
    </message>
    <message>
      <source>Fresh starts gave {figures}. {finishes} runs finished.</source>
      <translation>全新的起跑得到{figures}。完賽 {finishes} 趟。</translation>
    </message>
    <message>
      <source>Friction</source>
      <translation>摩擦</translation>
    </message>
    <message>
      <source>From Another File…</source>
      <translation>從其他檔案…</translation>
    </message>
    <message>
      <source>From File…</source>
      <translation>從檔案…</translation>
    </message>
    <message>
      <source>From above (−Y)</source>
      <translation>來自上方 (−Y)</translation>
    </message>
    <message>
      <source>From behind (−Z)</source>
      <translation>來自後方 (−Z)</translation>
    </message>
    <message>
      <source>From below (+Y)</source>
      <translation>來自下方 (+Y)</translation>
    </message>
    <message>
      <source>From other models</source>
      <translation>來自其他模型的名稱</translation>
    </message>
    <message>
      <source>From that part to this one</source>
      <translation>從那個零件到這個零件</translation>
    </message>
    <message>
      <source>From the Lab</source>
      <translation>來自實驗室</translation>
    </message>
    <message>
      <source>From the Part tab</source>
      <translation>來自「零件」分頁</translation>
    </message>
    <message>
      <source>From the Vehicle tab</source>
      <translation>來自「車輛」分頁</translation>
    </message>
    <message>
      <source>From the Weather tab</source>
      <translation>來自「天氣」分頁</translation>
    </message>
    <message>
      <source>From the centre of mass</source>
      <translation>相對於質心</translation>
    </message>
    <message>
      <source>From the front (+Z)</source>
      <translation>來自前方 (+Z)</translation>
    </message>
    <message>
      <source>From the front tires' contacts to the rear tires'.</source>
      <translation>前輪接地點到後輪接地點的距離。</translation>
    </message>
    <message>
      <source>From the ground to the lowest collider that is not a tire's. The game asks for 1 mm.</source>
      <translation>地面到輪胎以外最低碰撞體的距離。遊戲要求至少 1 mm。</translation>
    </message>
    <message>
      <source>From the left (+X)</source>
      <translation>來自左方 (+X)</translation>
    </message>
    <message>
      <source>From the left tires' contacts to the right's.</source>
      <translation>左輪接地點到右輪接地點的距離。</translation>
    </message>
    <message>
      <source>From the match id, the round and the track's digest. Any edit of the track moves the patches.</source>
      <translation>由比賽 ID、回合與賽道的摘要值算出。賽道有任何修改，區塊位置都會改變。</translation>
    </message>
    <message>
      <source>From the right (−X)</source>
      <translation>來自右方 (−X)</translation>
    </message>
    <message>
      <source>From −1 to 1. Above zero, the air that meets the nose presses the part down; a box has 0.</source>
      <translation>介於 −1 到 1。大於零時，迎面的空氣會把零件往下壓；方盒為 0。</translation>
    </message>
    <message>
      <source>Front</source>
      <translation>前</translation>
    </message>
    <message>
      <source>Front View</source>
      <translation>前視圖</translation>
    </message>
    <message>
      <source>Front axle</source>
      <translation>前軸</translation>
    </message>
    <message>
      <source>Front left roller</source>
      <translation>左前導輪</translation>
    </message>
    <message>
      <source>Front left tire</source>
      <translation>左前輪胎</translation>
    </message>
    <message>
      <source>Front right roller</source>
      <translation>右前導輪</translation>
    </message>
    <message>
      <source>Front right tire</source>
      <translation>右前輪胎</translation>
    </message>
    <message>
      <source>Front tires</source>
      <translation>前輪</translation>
    </message>
    <message>
      <source>Frontal drag area</source>
      <translation>正面迎風面積</translation>
    </message>
    <message>
      <source>Frontal drag area {area}, centre of pressure {centre}</source>
      <translation>正面迎風面積 {area}，壓力中心 {centre}</translation>
    </message>
    <message>
      <source>Function</source>
      <translation>功能</translation>
    </message>
    <message>
      <source>Further values differ: {count}.</source>
      <translation>另有 {count} 個值不同。</translation>
    </message>
    <message>
      <source>GB (Simplified Chinese)</source>
      <translation>GB（簡體中文）</translation>
    </message>
    <message>
      <source>Gallery</source>
      <translation>圖庫</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>缺口</translation>
    </message>
    <message>
      <source>Gate</source>
      <translation>總判定</translation>
    </message>
    <message>
      <source>Ghost</source>
      <translation>幽靈車</translation>
    </message>
    <message>
      <source>Give a .vehicle.json file, or a stock car such as builtin:car-01</source>
      <translation>請指定 .vehicle.json 檔案，或 builtin:car-01 這類原廠車</translation>
    </message>
    <message>
      <source>Give a body or a vehicle, or add --type body to try this shape as one</source>
      <translation>請指定車殼或車輛，或加上 --type body 把這個形狀當成車殼</translation>
    </message>
    <message>
      <source>Give a model whose extras set type to track, such as builtin:track-02</source>
      <translation>請指定 extras 中 type 為 track 的模型，例如 builtin:track-02</translation>
    </message>
    <message>
      <source>Give a positive size in millimetres</source>
      <translation>請以公釐指定大於零的尺寸</translation>
    </message>
    <message>
      <source>Give a type some, such as "tire": {{"max_mass_g": 20}}</source>
      <translation>請為某個類型設定限制，例如 "tire": {{"max_mass_g": 20}}</translation>
    </message>
    <message>
      <source>Give each output a file of its own</source>
      <translation>請為每項輸出各指定一個檔案</translation>
    </message>
    <message>
      <source>Give it limits, such as {{"max_triangles": 20000}}</source>
      <translation>請填入上限，例如 {{"max_triangles": 20000}}</translation>
    </message>
    <message>
      <source>Give it one key for each corner, such as "FL"</source>
      <translation>請為每個位置各寫一個鍵，例如 "FL"</translation>
    </message>
    <message>
      <source>Give it the type body</source>
      <translation>請將類型設為車殼</translation>
    </message>
    <message>
      <source>Give the export another name</source>
      <translation>請用其他名稱匯出</translation>
    </message>
    <message>
      <source>Glass fiber</source>
      <translation>玻璃纖維</translation>
    </message>
    <message>
      <source>Go to Start</source>
      <translation>回到開頭</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>目標</translation>
    </message>
    <message>
      <source>Goal and limits</source>
      <translation>目標與限制</translation>
    </message>
    <message>
      <source>Gone: {nodes}.</source>
      <translation>移除：{nodes}。</translation>
    </message>
    <message>
      <source>Grass</source>
      <translation>草地</translation>
    </message>
    <message>
      <source>Gravel</source>
      <translation>碎石</translation>
    </message>
    <message>
      <source>Gravity</source>
      <translation>重力</translation>
    </message>
    <message>
      <source>Grazes the rim, keeps collision</source>
      <translation>擦邊，保留碰撞</translation>
    </message>
    <message>
      <source>Grazing</source>
      <translation>擦邊</translation>
    </message>
    <message>
      <source>Grazing parts: {used}, and the budget allows {limit}.</source>
      <translation>擦邊的節點有 {used} 個，預算只允許 {limit} 個。</translation>
    </message>
    <message>
      <source>Grid</source>
      <translation>格線</translation>
    </message>
    <message>
      <source>Grid {step}</source>
      <translation>格距 {step}</translation>
    </message>
    <message>
      <source>Grip</source>
      <translation>抓地力</translation>
    </message>
    <message>
      <source>Grip, at least</source>
      <translation>抓地力至少</translation>
    </message>
    <message>
      <source>Grip, at most</source>
      <translation>抓地力至多</translation>
    </message>
    <message>
      <source>Grooved</source>
      <translation>直溝</translation>
    </message>
    <message>
      <source>Grooves</source>
      <translation>溝槽數</translation>
    </message>
    <message>
      <source>Ground</source>
      <translation>地面</translation>
    </message>
    <message>
      <source>Ground clearance</source>
      <translation>離地間隙</translation>
    </message>
    <message>
      <source>Half width</source>
      <translation>半寬</translation>
    </message>
    <message>
      <source>Hard rubber</source>
      <translation>硬橡膠</translation>
    </message>
    <message>
      <source>Hard-wearing: thick, grooved hard rubber</source>
      <translation>耐磨：有溝槽的厚硬橡膠</translation>
    </message>
    <message>
      <source>Has no volume, so it is not baked</source>
      <translation>沒有體積，因此不會烘焙</translation>
    </message>
    <message>
      <source>Hashes</source>
      <translation>雜湊值</translation>
    </message>
    <message>
      <source>Head-on</source>
      <translation>正面迎風</translation>
    </message>
    <message>
      <source>Heat and wear</source>
      <translation>熱與磨耗</translation>
    </message>
    <message>
      <source>Heat capacity</source>
      <translation>熱容量</translation>
    </message>
    <message>
      <source>Heavy</source>
      <translation>重裝</translation>
    </message>
    <message>
      <source>Heavy and nose-weighted, with six roller posts</source>
      <translation>厚重且重心偏前，有六支導輪柱</translation>
    </message>
    <message>
      <source>Height above the ground</source>
      <translation>質心離地高度</translation>
    </message>
    <message>
      <source>Hidden in the view, and still baked</source>
      <translation>已在視圖中隱藏，但仍會烘焙</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隱藏</translation>
    </message>
    <message>
      <source>Hide or Show Part</source>
      <translation>隱藏或顯示零件</translation>
    </message>
    <message>
      <source>Hides the handles</source>
      <translation>隱藏控點</translation>
    </message>
    <message>
      <source>High capacity</source>
      <translation>高容量</translation>
    </message>
    <message>
      <source>High output</source>
      <translation>高輸出</translation>
    </message>
    <message>
      <source>Higher gives more thrust and less top speed.</source>
      <translation>數值越高，推力越大，極速越低。</translation>
    </message>
    <message>
      <source>Highest corner</source>
      <translation>邊界框最大角</translation>
    </message>
    <message>
      <source>Highest output</source>
      <translation>輸出上限</translation>
    </message>
    <message>
      <source>Hinge Axis and Mounts</source>
      <translation>旋轉軸與掛點</translation>
    </message>
    <message>
      <source>Hinge axis</source>
      <translation>旋轉軸</translation>
    </message>
    <message>
      <source>History</source>
      <translation>編輯紀錄</translation>
    </message>
    <message>
      <source>History ({count})</source>
      <translation>編輯紀錄（{count}）</translation>
    </message>
    <message>
      <source>Holding Ctrl swaps Pull and Push</source>
      <translation>按住 Ctrl 可對調拉出與推入</translation>
    </message>
    <message>
      <source>Holes in {names} were covered before the negative volumes were subtracted, so the mass is an estimate.</source>
      <translation>扣除負體積之前已先補上 {names} 的破洞，因此質量為估計值。</translation>
    </message>
    <message>
      <source>Horizontal force, for air from each direction at the present airspeed.</source>
      <translation>氣流以目前的風速從各方向吹來時的水平受力。</translation>
    </message>
    <message>
      <source>How a passive weapon spends its chip share: 100 on less mass, 0 on less damage and heat</source>
      <translation>被動武器如何運用晶片配額：100 全用於減重，0 全用於減少損傷與受熱</translation>
    </message>
    <message>
      <source>How deep the pattern is cut.</source>
      <translation>胎紋切入的深度。</translation>
    </message>
    <message>
      <source>How far a patch reaches from its centre.</source>
      <translation>區塊從中心向外延伸的距離。</translation>
    </message>
    <message>
      <source>How far the inner layers stand back from each side.</source>
      <translation>內層從兩側各往內縮多少。</translation>
    </message>
    <message>
      <source>How far the road leans inward, halfway round.</source>
      <translation>彎道中段路面向內傾斜的角度。</translation>
    </message>
    <message>
      <source>How far the roller's hinge leans from upright.</source>
      <translation>導輪的旋轉軸偏離垂直的角度。</translation>
    </message>
    <message>
      <source>How fast the car turns left about the vertical.</source>
      <translation>車輛繞垂直軸向左轉的角速度。</translation>
    </message>
    <message>
      <source>How hard the wheel is to spin up. Mass near the tread counts most.</source>
      <translation>輪子加速轉動的難易程度。越靠近胎面的質量，影響越大。</translation>
    </message>
    <message>
      <source>How long each patch lasts.</source>
      <translation>每個區塊維持多久。</translation>
    </message>
    <message>
      <source>How many cells have been drawn. One that is empty or too steep fails, and uses up its id.</source>
      <translation>至今抽過的格子數。抽到空白或太陡的格子算失敗，並用掉該 ID。</translation>
    </message>
    <message>
      <source>How many flat sides make one turn.</source>
      <translation>一圈由多少個平面構成。</translation>
    </message>
    <message>
      <source>How many grooves run round the tread.</source>
      <translation>環繞胎面的溝槽數量。</translation>
    </message>
    <message>
      <source>How many lugs or chevrons there are in one turn.</source>
      <translation>一圈有多少胎塊或人字紋。</translation>
    </message>
    <message>
      <source>How many spokes there are. None gives a solid disc.</source>
      <translation>輻條的數量。0 為實心輪盤。</translation>
    </message>
    <message>
      <source>How much higher the middle of the tread is than its shoulders.</source>
      <translation>胎面中央比兩側胎肩高出多少。</translation>
    </message>
    <message>
      <source>How much higher the piece ends. Of a jump, the height of the ramp's lip.</source>
      <translation>路段終點比起點高多少。跳台則指起跳端的高度。</translation>
    </message>
    <message>
      <source>How the angle changes during a swing.</source>
      <translation>擺動時角度如何變化。</translation>
    </message>
    <message>
      <source>How the two axles share the weight at rest.</source>
      <translation>靜止時前後輪軸分擔車重的比例。</translation>
    </message>
    <message>
      <source>How the two sides share the weight at rest.</source>
      <translation>靜止時左右兩側分擔車重的比例。</translation>
    </message>
    <message>
      <source>Hub</source>
      <translation>輪框</translation>
    </message>
    <message>
      <source>Hub size</source>
      <translation>輪框大小</translation>
    </message>
    <message>
      <source>Hull</source>
      <translation>凸包</translation>
    </message>
    <message>
      <source>Ice sheet</source>
      <translation>冰面</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>If you stop, choose the same profile again to resume.</source>
      <translation>停止後，再選同一個設定檔即可接續。</translation>
    </message>
    <message>
      <source>Imbalance</source>
      <translation>偏心量</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>匯入</translation>
    </message>
    <message>
      <source>Import Model</source>
      <translation>匯入模型</translation>
    </message>
    <message>
      <source>Import Settings…</source>
      <translation>匯入設定…</translation>
    </message>
    <message>
      <source>Improve This Wheel…</source>
      <translation>改良這個輪子…</translation>
    </message>
    <message>
      <source>Improve {name}</source>
      <translation>改良 {name}</translation>
    </message>
    <message>
      <source>Improved wheel</source>
      <translation>改良的輪子</translation>
    </message>
    <message>
      <source>Improve…</source>
      <translation>改良…</translation>
    </message>
    <message>
      <source>In Blender's 3D viewport, press N, open the Open4WD tab and press Start Link.</source>
      <translation>在 Blender 的 3D 視圖中按 N，開啟 Open4WD 分頁，再按「開始連線」。</translation>
    </message>
    <message>
      <source>In Blender, choose Object ▸ Relations ▸ Make Local ▸ All</source>
      <translation>請在 Blender 中選擇 Object ▸ Relations ▸ Make Local ▸ All</translation>
    </message>
    <message>
      <source>In a crosswind</source>
      <translation>側風時</translation>
    </message>
    <message>
      <source>In patches</source>
      <translation>天氣區塊內</translation>
    </message>
    <message>
      <source>In the game</source>
      <translation>在遊戲中</translation>
    </message>
    <message>
      <source>In the game ({count})</source>
      <translation>在遊戲中（{count}）</translation>
    </message>
    <message>
      <source>In this model</source>
      <translation>此模型中的名稱</translation>
    </message>
    <message>
      <source>In {unit} the model would be infinitely large.</source>
      <translation>以 {unit} 為單位時，模型會變得無限大。</translation>
    </message>
    <message>
      <source>Inertia</source>
      <translation>轉動慣量</translation>
    </message>
    <message>
      <source>Inertia (xx, yy, zz, xy, xz, yz)</source>
      <translation>轉動慣量 (xx, yy, zz, xy, xz, yz)</translation>
    </message>
    <message>
      <source>Inertia about the axle</source>
      <translation>繞輪軸的轉動慣量</translation>
    </message>
    <message>
      <source>Inertia, g·mm²</source>
      <translation>轉動慣量 (g·mm²)</translation>
    </message>
    <message>
      <source>Inner parts stay enclosed</source>
      <translation>內層保持被包覆</translation>
    </message>
    <message>
      <source>Inner ring {number}</source>
      <translation>內環 {number}</translation>
    </message>
    <message>
      <source>Inner rings</source>
      <translation>內環數</translation>
    </message>
    <message>
      <source>Inner sleeve</source>
      <translation>內襯套</translation>
    </message>
    <message>
      <source>Input power</source>
      <translation>輸入功率</translation>
    </message>
    <message>
      <source>Inset</source>
      <translation>內縮</translation>
    </message>
    <message>
      <source>Inside {rim}, so no collider</source>
      <translation>位於 {rim} 內，不需碰撞體</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>安裝</translation>
    </message>
    <message>
      <source>Install &amp;Blender Add-on…</source>
      <translation>安裝 Blender 附加元件(&amp;B)…</translation>
    </message>
    <message>
      <source>Install Blender {version} or newer, or set OPEN4WD_BLENDER to its program, or export a GLB from the file</source>
      <translation>請安裝 Blender {version} 或更新的版本，或將 OPEN4WD_BLENDER 設為它的程式，或從該檔案匯出 GLB</translation>
    </message>
    <message>
      <source>Install it (or name its program with --blender)</source>
      <translation>請安裝它（或用 --blender 指定它的程式）</translation>
    </message>
    <message>
      <source>Install it by hand: “open4wd blender package -o open4wd.zip” writes the file</source>
      <translation>請手動安裝：「open4wd blender package -o open4wd.zip」會寫出安裝檔</translation>
    </message>
    <message>
      <source>Install the Open4WD add-on in {path}?</source>
      <translation>要將 Open4WD 附加元件安裝到 {path} 嗎？</translation>
    </message>
    <message>
      <source>Install the editor again</source>
      <translation>請重新安裝編輯器</translation>
    </message>
    <message>
      <source>Interfere</source>
      <translation>操作</translation>
    </message>
    <message>
      <source>Interfere with car {number}</source>
      <translation>操作 {number} 號車</translation>
    </message>
    <message>
      <source>Is it better?</source>
      <translation>哪個比較好？</translation>
    </message>
    <message>
      <source>It cannot be baked while it has errors ({codes})</source>
      <translation>仍有錯誤（{codes}），無法烘焙</translation>
    </message>
    <message>
      <source>It cannot be compared with the baseline. {error}</source>
      <translation>無法與基準比較。{error}</translation>
    </message>
    <message>
      <source>It cannot be fitted to {size} mm</source>
      <translation>無法縮放到 {size} mm</translation>
    </message>
    <message>
      <source>It cannot be read ({reason})</source>
      <translation>無法讀取（{reason}）</translation>
    </message>
    <message>
      <source>It cannot be written ({reason})</source>
      <translation>無法寫入（{reason}）</translation>
    </message>
    <message>
      <source>It cannot go on. Put Back (U) returns it to the track.</source>
      <translation>這輛車無法繼續前進，請按「放回賽道」（U）。</translation>
    </message>
    <message>
      <source>It could not be baked ({problem})</source>
      <translation>無法烘焙（{problem}）</translation>
    </message>
    <message>
      <source>It could not be run ({reason})</source>
      <translation>無法執行它（{reason}）</translation>
    </message>
    <message>
      <source>It could not be written ({problem})</source>
      <translation>無法寫入（{problem}）</translation>
    </message>
    <message>
      <source>It did not install the add-on ({reason})</source>
      <translation>它未能安裝附加元件（{reason}）</translation>
    </message>
    <message>
      <source>It does not hold a JSON object</source>
      <translation>內容不是 JSON 物件</translation>
    </message>
    <message>
      <source>It falls as the battery drains.</source>
      <translation>會隨電池電量下降而降低。</translation>
    </message>
    <message>
      <source>It finishes {b} of {starts} starts against {a}, which chance does not explain ({p}).</source>
      <translation>{starts} 次起跑中完賽 {b} 次，基準為 {a} 次，無法以巧合解釋（{p}）。</translation>
    </message>
    <message>
      <source>It finishes {b} of {starts} starts against {a}, which may be chance.</source>
      <translation>{starts} 次起跑中完賽 {b} 次，基準為 {a} 次，可能只是巧合。</translation>
    </message>
    <message>
      <source>It follows a model, and these options cannot be stored as edits ({reason})</source>
      <translation>它追蹤一個模型，而這些選項無法存成編輯（{reason}）</translation>
    </message>
    <message>
      <source>It has a concave face of more than 50,000 corners</source>
      <translation>它有一個超過 50,000 個角的凹多邊形面</translation>
    </message>
    <message>
      <source>It has more than the limit of 100,000 nodes</source>
      <translation>節點數量超過 100,000 個的上限</translation>
    </message>
    <message>
      <source>It has more than the limit of 3,000,000 triangles</source>
      <translation>三角形數量超過 3,000,000 個的上限</translation>
    </message>
    <message>
      <source>It has more vertices than the limit of 3,000,000 triangles can use</source>
      <translation>頂點數量超過 3,000,000 個三角形所能使用的上限</translation>
    </message>
    <message>
      <source>It has no body that can be baked</source>
      <translation>其中沒有可烘焙的車殼</translation>
    </message>
    <message>
      <source>It has no effect on that force here.</source>
      <translation>在目前條件下，它不影響這個力。</translation>
    </message>
    <message>
      <source>It has no mesh node “{name}”</source>
      <translation>其中沒有名為「{name}」的網格節點</translation>
    </message>
    <message>
      <source>It has no outer rim, so it rolls on a faceted hull and may hop.</source>
      <translation>它沒有滾動外圈，會以多面的凸包滾動，可能彈跳。</translation>
    </message>
    <message>
      <source>It has no skin to make a shell of</source>
      <translation>它沒有可製作薄殼的外表面</translation>
    </message>
    <message>
      <source>It has polygons with holes</source>
      <translation>它含有帶孔的多邊形</translation>
    </message>
    <message>
      <source>It has “{word:.40}” where a number belongs</source>
      <translation>應該是數字的地方出現了「{word:.40}」</translation>
    </message>
    <message>
      <source>It holds data in format {found}, from a later version of the editor</source>
      <translation>內含格式 {found} 的資料，來自較新版本的編輯器</translation>
    </message>
    <message>
      <source>It holds no solid or surface</source>
      <translation>其中沒有實體或曲面</translation>
    </message>
    <message>
      <source>It holds {count:,} runs that are stale or not part of this study, because a model, the editor's version or the options differ</source>
      <translation>它有 {count:,} 次試跑已過時或不屬於這份研究，因為模型、編輯器版本或選項不同</translation>
    </message>
    <message>
      <source>It is a Git LFS pointer, not the model itself</source>
      <translation>這是 Git LFS 指標檔，不是模型本身</translation>
    </message>
    <message>
      <source>It is a baked asset, and the output is another kind of file</source>
      <translation>這是已烘焙的資產，與輸出檔的種類不同</translation>
    </message>
    <message>
      <source>It is a folder or a device, not a file</source>
      <translation>這是資料夾或裝置，不是檔案</translation>
    </message>
    <message>
      <source>It is a model that the editor did not write</source>
      <translation>這不是編輯器寫出的模型</translation>
    </message>
    <message>
      <source>It is an export, and the output is another kind of file</source>
      <translation>這是匯出檔，與輸出檔的種類不同</translation>
    </message>
    <message>
      <source>It is another kind of file than the output</source>
      <translation>這個檔案與輸出檔的種類不同</translation>
    </message>
    <message>
      <source>It is compressed with meshopt, and the decoder is not installed</source>
      <translation>它以 meshopt 壓縮，但尚未安裝解碼器</translation>
    </message>
    <message>
      <source>It is cut short: its header lacks the count of triangles</source>
      <translation>檔案不完整：標頭缺少三角形數量</translation>
    </message>
    <message>
      <source>It is empty</source>
      <translation>檔案是空的</translation>
    </message>
    <message>
      <source>It is faster by {time} ({share}) over the {pairs} starts that both finished.</source>
      <translation>在雙方都完賽的 {pairs} 次起跑中，它快了 {time}（{share}）。</translation>
    </message>
    <message>
      <source>It is glTF version {version!s:.20}</source>
      <translation>這是 glTF {version!s:.20} 版</translation>
    </message>
    <message>
      <source>It is named twice: {other} is the same file</source>
      <translation>它被指定了兩次：{other} 是同一個檔案</translation>
    </message>
    <message>
      <source>It is nested deeper than the limit of 256 levels</source>
      <translation>巢狀層級超過 256 層的上限</translation>
    </message>
    <message>
      <source>It is new since the baseline.</source>
      <translation>它是基準之後新增的。</translation>
    </message>
    <message>
      <source>It is not a 3MF file, or it is cut short</source>
      <translation>這不是 3MF 檔案，或檔案不完整</translation>
    </message>
    <message>
      <source>It is not a Blender file</source>
      <translation>這不是 Blender 檔案</translation>
    </message>
    <message>
      <source>It is not a COLLADA file</source>
      <translation>這不是 COLLADA 檔案</translation>
    </message>
    <message>
      <source>It is not a PLY file</source>
      <translation>這不是 PLY 檔案</translation>
    </message>
    <message>
      <source>It is not a STEP file</source>
      <translation>這不是 STEP 檔案</translation>
    </message>
    <message>
      <source>It is not a catalogue, which lists an id and a sha256 for each asset</source>
      <translation>這不是目錄檔；目錄檔應列出每個資產的 id 與 sha256</translation>
    </message>
    <message>
      <source>It is not a glTF file</source>
      <translation>這不是 glTF 檔案</translation>
    </message>
    <message>
      <source>It is not a kind of model that can be read</source>
      <translation>這不是可讀取的模型格式</translation>
    </message>
    <message>
      <source>It is not a study</source>
      <translation>這不是研究檔</translation>
    </message>
    <message>
      <source>It is not a track</source>
      <translation>這不是賽道</translation>
    </message>
    <message>
      <source>It is not a vehicle, so it cannot be driven</source>
      <translation>這不是車輛，無法試跑</translation>
    </message>
    <message>
      <source>It is not a whole, well-formed GLB file</source>
      <translation>這不是完整且格式正確的 GLB 檔案</translation>
    </message>
    <message>
      <source>It is not an OBJ file, or it has no vertices</source>
      <translation>這不是 OBJ 檔案，或其中沒有頂點</translation>
    </message>
    <message>
      <source>It is not an STL file</source>
      <translation>這不是 STL 檔案</translation>
    </message>
    <message>
      <source>It is not an aero profile</source>
      <translation>這不是空力設定檔</translation>
    </message>
    <message>
      <source>It is now a track, not a part</source>
      <translation>它現在是賽道，不是零件</translation>
    </message>
    <message>
      <source>It is put back {b} times a run, against {a}.</source>
      <translation>它每趟被放回賽道 {b} 次，基準為 {a} 次。</translation>
    </message>
    <message>
      <source>It is slower by {time} ({share}) over the {pairs} starts that both finished.</source>
      <translation>在雙方都完賽的 {pairs} 次起跑中，它慢了 {time}（{share}）。</translation>
    </message>
    <message>
      <source>It is the baseline's own file, or another that is checked has its name</source>
      <translation>它就是基準本身的檔案，或與另一個受檢檔案同名</translation>
    </message>
    <message>
      <source>It is the source, and would lose {nodes:.200}</source>
      <translation>這是來源檔，會因此失去 {nodes:.200}</translation>
    </message>
    <message>
      <source>It is the source, or a file that the source uses</source>
      <translation>這是來源檔，或來源檔用到的檔案</translation>
    </message>
    <message>
      <source>It links objects from {library}, which is missing or outside its folder</source>
      <translation>它連結了 {library} 的物件，但該檔案不存在或位於其資料夾之外</translation>
    </message>
    <message>
      <source>It lists {name} twice</source>
      <translation>{name} 列了兩次</translation>
    </message>
    <message>
      <source>It loses {b} at walls in a lap, against {a}.</source>
      <translation>它每圈在護牆損失 {b}，基準為 {a}。</translation>
    </message>
    <message>
      <source>It needs the extension {name:.100}, which may change the geometry and is not supported</source>
      <translation>它需要擴充功能 {name:.100}；此功能可能改變幾何，且不受支援</translation>
    </message>
    <message>
      <source>It passes the rule “{rule}” only at the size that it arrives in. Scaled back to its designed size, it would be refused.</source>
      <translation>只有進入遊戲後的尺寸才通過規則「{rule}」。若縮放回設計尺寸，就會被拒收。</translation>
    </message>
    <message>
      <source>It ran out of memory</source>
      <translation>記憶體不足</translation>
    </message>
    <message>
      <source>It refers to “{name:.200}”, which is outside its folder and is never opened</source>
      <translation>它參照的「{name:.200}」不在模型的資料夾內，因此不會開啟</translation>
    </message>
    <message>
      <source>It refers to “{url:.200}”, which is not in the file</source>
      <translation>它參照了「{url:.200}」，但檔案中沒有這個項目</translation>
    </message>
    <message>
      <source>It sets no limit, so everything would pass</source>
      <translation>它沒有設定任何限制，所以一切都會通過</translation>
    </message>
    <message>
      <source>It sets the ground clearance.</source>
      <translation>離地間隙由它決定。</translation>
    </message>
    <message>
      <source>It spends {b} of its time in patches, against {a}.</source>
      <translation>它有 {b} 的時間在天氣區塊內，基準為 {a}。</translation>
    </message>
    <message>
      <source>It was a part of its own in the baseline, and is now a copy of {other}.</source>
      <translation>它在基準中是獨立的零件，現在卻是 {other} 的複本。</translation>
    </message>
    <message>
      <source>It was not found</source>
      <translation>找不到檔案</translation>
    </message>
    <message>
      <source>It was not written, because files have changed since they were checked</source>
      <translation>檔案在檢查之後有變動，因此沒有寫入</translation>
    </message>
    <message>
      <source>It was read as {encoding}. Save it as UTF-8 (or give another with --encoding)</source>
      <translation>檔案是以 {encoding} 讀入的。請將它存成 UTF-8（或用 --encoding 指定其他編碼）</translation>
    </message>
    <message>
      <source>It was saved by Blender {version}, and the Blender that was found is {found}</source>
      <translation>此檔案由 Blender {version} 儲存，而找到的 Blender 是 {found}</translation>
    </message>
    <message>
      <source>It would lose its link to a model, and its stored edits</source>
      <translation>它會失去與模型的連結，以及儲存的編輯</translation>
    </message>
    <message>
      <source>It would unpack to {size:,} MiB, which is too large</source>
      <translation>解壓縮後將達 {size:,} MiB，超過上限</translation>
    </message>
    <message>
      <source>It, or the data that it refers to, is larger than the limit of 80 MiB</source>
      <translation>它或它參照的資料超過 80 MiB 的上限</translation>
    </message>
    <message>
      <source>Its JSON has a Markdown code fence at line {line}</source>
      <translation>它的 JSON 在第 {line} 行有 Markdown 的程式碼區塊標記</translation>
    </message>
    <message>
      <source>Its JSON has a comma after the last item, at line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄的最後一項後面多了逗號</translation>
    </message>
    <message>
      <source>Its JSON has a comma inside a number at line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄的數字中有逗號</translation>
    </message>
    <message>
      <source>Its JSON has a comment at line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄有註解</translation>
    </message>
    <message>
      <source>Its JSON has a full-width or invisible character at line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄有全形或看不見的字元</translation>
    </message>
    <message>
      <source>Its JSON has a lone backslash at line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄有單獨的反斜線</translation>
    </message>
    <message>
      <source>Its JSON has curly or single quotes near line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄附近有彎引號或單引號</translation>
    </message>
    <message>
      <source>Its JSON has more than 4,000,000 lists and objects</source>
      <translation>它的 JSON 含有超過 4,000,000 個清單與物件</translation>
    </message>
    <message>
      <source>Its JSON has “{found}” at line {line}, column {column}, which is no value</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄的「{found}」不是有效的值</translation>
    </message>
    <message>
      <source>Its JSON holds NaN or infinity at line {line}</source>
      <translation>它的 JSON 在第 {line} 行含有 NaN 或無限大</translation>
    </message>
    <message>
      <source>Its JSON is broken at line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄有誤</translation>
    </message>
    <message>
      <source>Its JSON is cut short, or lacks a closing quote or bracket, at line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄中斷，或少了結尾的引號或括號</translation>
    </message>
    <message>
      <source>Its JSON lacks a comma or a quote before line {line}, column {column}</source>
      <translation>它的 JSON 在第 {line} 行、第 {column} 欄之前少了逗號或引號</translation>
    </message>
    <message>
      <source>Its STEP data is damaged, or holds no solid or surface</source>
      <translation>它的 STEP 資料已損毀，或沒有實體或曲面</translation>
    </message>
    <message>
      <source>Its XML declares a document type, which 3MF does not allow</source>
      <translation>它的 XML 宣告了文件類型，而 3MF 不允許這麼做</translation>
    </message>
    <message>
      <source>Its XML declares entities, which are not read</source>
      <translation>它的 XML 宣告了實體（entity），編輯器不予讀取</translation>
    </message>
    <message>
      <source>Its XML declares the unknown encoding “{name}”</source>
      <translation>它的 XML 宣告了未知的編碼「{name}」</translation>
    </message>
    <message>
      <source>Its XML has more than the limit of 4,000,000 tags</source>
      <translation>它的 XML 超過 4,000,000 個標籤的上限</translation>
    </message>
    <message>
      <source>Its XML is broken ({reason})</source>
      <translation>它的 XML 已損毀（{reason}）</translation>
    </message>
    <message>
      <source>Its data file “{name:.200}” is cut short</source>
      <translation>它的資料檔「{name:.200}」不完整</translation>
    </message>
    <message>
      <source>Its data file “{name:.200}” is missing</source>
      <translation>找不到它的資料檔「{name:.200}」</translation>
    </message>
    <message>
      <source>Its folder does not exist</source>
      <translation>它的資料夾不存在</translation>
    </message>
    <message>
      <source>Its header claims more than the limit of 3,000,000 triangles, so it is damaged or not STL</source>
      <translation>標頭宣稱的三角形數量超過 3,000,000 個的上限，檔案已損毀或不是 STL</translation>
    </message>
    <message>
      <source>Its header lacks the count of triangles, and its length does not give one</source>
      <translation>它的標頭缺少三角形數量，也無法由檔案長度推得</translation>
    </message>
    <message>
      <source>Its header line “{line:.80}” cannot be read</source>
      <translation>無法解讀標頭中的「{line:.80}」這一行</translation>
    </message>
    <message>
      <source>Its header line “{line:.80}” lacks a count, which must be a whole number</source>
      <translation>它的標頭行「{line:.80}」缺少數量，數量必須是整數</translation>
    </message>
    <message>
      <source>Its key “{key:.70}” is unknown; the nearest known one is “{nearest}”.</source>
      <translation>無法辨識其中的鍵「{key:.70}」；最接近的是「{nearest}」。</translation>
    </message>
    <message>
      <source>Its link to a source model is damaged at “{field}”, and is not followed</source>
      <translation>它的來源模型連結在「{field}」處已損毀，因此不會追蹤</translation>
    </message>
    <message>
      <source>Its negative volumes cannot be subtracted, as “{name:.100}” is not a sound solid</source>
      <translation>「{name:.100}」不是完好的實體，因此無法扣除負體積</translation>
    </message>
    <message>
      <source>Its nodes form a cycle: one contains itself</source>
      <translation>節點形成循環：有節點包含了自己</translation>
    </message>
    <message>
      <source>Its nose cannot point along {axis}, which is its up axis</source>
      <translation>車頭不能朝向 {axis} 軸，因為那是它的向上軸</translation>
    </message>
    <message>
      <source>Its path is {b} long, against {a}.</source>
      <translation>它的行駛距離為 {b}，基準為 {a}。</translation>
    </message>
    <message>
      <source>Its physics did not change.</source>
      <translation>物理特性沒有改變。</translation>
    </message>
    <message>
      <source>Its physics have changed since the baseline, past no limit.</source>
      <translation>它的物理與基準不同，但未超出任何限制。</translation>
    </message>
    <message>
      <source>Its speed, compared with the other actuators.</source>
      <translation>相對於其他致動器的速度。</translation>
    </message>
    <message>
      <source>Its time</source>
      <translation>其時間</translation>
    </message>
    <message>
      <source>Its time differs by {difference} ({share}) over the {pairs} starts that both finished.</source>
      <translation>在雙方都完賽的 {pairs} 次起跑中，時間相差 {difference}（{share}）。</translation>
    </message>
    <message>
      <source>Its top speed is {b}, against {a}.</source>
      <translation>它的極速為 {b}，基準為 {a}。</translation>
    </message>
    <message>
      <source>Its tread lasts {b} laps, against {a}.</source>
      <translation>它的胎面可撐 {b} 圈，基準為 {a} 圈。</translation>
    </message>
    <message>
      <source>Its type was {before} in the baseline, and is now {after}.</source>
      <translation>它在基準中的類型是 {before}，現在是 {after}。</translation>
    </message>
    <message>
      <source>Its “format” is absent or unknown</source>
      <translation>缺少「format」，或其值無法辨識</translation>
    </message>
    <message>
      <source>Its “{key}” is missing or wrong.</source>
      <translation>其中的「{key}」不存在或有誤。</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>合併</translation>
    </message>
    <message>
      <source>Join all that collides into {rim}, in its material</source>
      <translation>將所有保留碰撞的節點併入 {rim}，並改用其材質</translation>
    </message>
    <message>
      <source>Join nodes and export it again</source>
      <translation>請合併節點後重新匯出</translation>
    </message>
    <message>
      <source>Join or Cut</source>
      <translation>合併或切除</translation>
    </message>
    <message>
      <source>Join the nodes that share a material</source>
      <translation>合併材質相同的節點</translation>
    </message>
    <message>
      <source>Join to Rim</source>
      <translation>併入外圈</translation>
    </message>
    <message>
      <source>Join {joined} nodes into {groups}, by material, which leaves {left}</source>
      <translation>依材質將 {joined} 個節點合併為 {groups} 個，剩下 {left} 個</translation>
    </message>
    <message>
      <source>Join {nodes}</source>
      <translation>合併 {nodes}</translation>
    </message>
    <message>
      <source>Join {node} into {rim}, in its material</source>
      <translation>將 {node} 併入 {rim}，並改用其材質</translation>
    </message>
    <message>
      <source>Joining needs at least two meshes.</source>
      <translation>合併至少需要兩個網格。</translation>
    </message>
    <message>
      <source>Joining vertices</source>
      <translation>正在合併頂點</translation>
    </message>
    <message>
      <source>Jump</source>
      <translation>跳躍</translation>
    </message>
    <message>
      <source>Jump ramp</source>
      <translation>跳台</translation>
    </message>
    <message>
      <source>K_AERO_DRAG: ½ × air density × drag coefficient. The game uses 0.6.</source>
      <translation>K_AERO_DRAG：½ × 空氣密度 × 風阻係數。遊戲使用 0.6。</translation>
    </message>
    <message>
      <source>K_AERO_LIFT: scales lift factor × horizontal drag. The game uses 1.</source>
      <translation>K_AERO_LIFT：「升力係數 × 水平阻力」的倍率。遊戲使用 1。</translation>
    </message>
    <message>
      <source>K_AERO_MAX_WEIGHT_MULTIPLIER: the most aero force, in car weights. The game uses 2.</source>
      <translation>K_AERO_MAX_WEIGHT_MULTIPLIER：空力最多可達車重的幾倍。遊戲使用 2。</translation>
    </message>
    <message>
      <source>Keep Their Size</source>
      <translation>維持原尺寸</translation>
    </message>
    <message>
      <source>Keep This Run as the Ghost</source>
      <translation>將這次試跑保留為幽靈車</translation>
    </message>
    <message>
      <source>Keep both sides</source>
      <translation>保留兩側</translation>
    </message>
    <message>
      <source>Keep one</source>
      <translation>請只保留一個</translation>
    </message>
    <message>
      <source>Keep one of the two</source>
      <translation>請只保留其中一個</translation>
    </message>
    <message>
      <source>Keep the cutters</source>
      <translation>保留切割物件</translation>
    </message>
    <message>
      <source>Keep the name and material of</source>
      <translation>名稱與材質沿用</translation>
    </message>
    <message>
      <source>Keep the other side</source>
      <translation>改為保留另一側</translation>
    </message>
    <message>
      <source>Keep the {side} side</source>
      <translation>保留 {side} 側</translation>
    </message>
    <message>
      <source>Keeps collision</source>
      <translation>保留碰撞</translation>
    </message>
    <message>
      <source>Keeps the designs found so far</source>
      <translation>保留目前已找到的設計</translation>
    </message>
    <message>
      <source>Keeps this state in the plots, to compare later ones with</source>
      <translation>把目前狀態留在圖表中，供之後比較</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>按鍵</translation>
    </message>
    <message>
      <source>Kill zone</source>
      <translation>出界區</translation>
    </message>
    <message>
      <source>Kill zones</source>
      <translation>出界區</translation>
    </message>
    <message>
      <source>L × W × H</source>
      <translation>長 × 寬 × 高</translation>
    </message>
    <message>
      <source>Lab</source>
      <translation>實驗室</translation>
    </message>
    <message>
      <source>Labels and Legend</source>
      <translation>標籤與圖例</translation>
    </message>
    <message>
      <source>Lanes</source>
      <translation>車道數</translation>
    </message>
    <message>
      <source>Lap</source>
      <translation>圈</translation>
    </message>
    <message>
      <source>Lap time</source>
      <translation>單圈時間</translation>
    </message>
    <message>
      <source>Lap times</source>
      <translation>單圈時間</translation>
    </message>
    <message>
      <source>Laps</source>
      <translation>圈數</translation>
    </message>
    <message>
      <source>Large, geared for thrust</source>
      <translation>大型，偏重推力</translation>
    </message>
    <message>
      <source>Large, geared for top speed</source>
      <translation>大型，偏重極速</translation>
    </message>
    <message>
      <source>Large, with medium friction</source>
      <translation>大型，中等摩擦</translation>
    </message>
    <message>
      <source>Lasts at least</source>
      <translation>至少可用</translation>
    </message>
    <message>
      <source>Later runs on this track are all compared with this one</source>
      <translation>之後在這條賽道的試跑都與這一次比較</translation>
    </message>
    <message>
      <source>Launcher (launch)</source>
      <translation>發射器 (launch)</translation>
    </message>
    <message>
      <source>Lava</source>
      <translation>熔岩</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>分層</translation>
    </message>
    <message>
      <source>Lead back to the start</source>
      <translation>自動接回起點</translation>
    </message>
    <message>
      <source>Least axle inertia</source>
      <translation>繞軸轉動慣量最小</translation>
    </message>
    <message>
      <source>Least mass</source>
      <translation>質量最小</translation>
    </message>
    <message>
      <source>Least spread</source>
      <translation>差距至少</translation>
    </message>
    <message>
      <source>Leaving the road or falling costs 1.6 s each time.</source>
      <translation>每次偏離賽道或掉出場地，都要多花 1.6 秒。</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>左</translation>
    </message>
    <message>
      <source>Left View</source>
      <translation>左視圖</translation>
    </message>
    <message>
      <source>Left out until the design has room for it again: {edits}</source>
      <translation>目前的設計容不下，暫不套用：{edits}</translation>
    </message>
    <message>
      <source>Left out, as Boolean cutters without a material: {names}. To keep one, tick it in Import Settings (or name it with --only).</source>
      <translation>已略過沒有材質的布林切割物件：{names}。若要保留，請在「匯入設定」中勾選（或用 --only 指名）。</translation>
    </message>
    <message>
      <source>Left out, as Boolean cutters: {names}. To keep one, give it a material in Blender's Open4WD sidebar.</source>
      <translation>用於布林切割，因此不計入：{names}。若要保留，請在 Blender 的 Open4WD 側邊欄為它指定材質。</translation>
    </message>
    <message>
      <source>Left out, as a game engine's collision helpers: {names}. To keep one, tick it in Import Settings (or name it with --only).</source>
      <translation>已略過遊戲引擎的碰撞輔助物件：{names}。若要保留，請在「匯入設定」中勾選（或用 --only 指名）。</translation>
    </message>
    <message>
      <source>Left out, as a game engine's collision helpers: {names}. To keep them, choose the Part Type in Blender.</source>
      <translation>屬於遊戲引擎的碰撞輔助物件，因此不計入：{names}。若要保留，請在 Blender 中選擇零件類型。</translation>
    </message>
    <message>
      <source>Left out, as a ground plane or a backdrop: {names}. To keep one, tick it in Import Settings (or name it with --only).</source>
      <translation>已略過地面或背景：{names}。若要保留，請在「匯入設定」中勾選（或用 --only 指名）。</translation>
    </message>
    <message>
      <source>Left out, as modifiers and supports are not part of the model: {names}.</source>
      <translation>修改器與支撐不屬於模型，因此不予計入：{names}。</translation>
    </message>
    <message>
      <source>Left out, as only a COLLADA file's meshes are read, not its B-rep solids or physics hulls: {names}. Export the model as a mesh, or as STEP.</source>
      <translation>COLLADA 檔只會讀取網格，不讀取 B-rep 實體或物理凸包，因此已略過：{names}。請將模型匯出為網格或 STEP。</translation>
    </message>
    <message>
      <source>Left out, as the file hides them: {names}. To keep one, tick it in Import Settings (or name it with --only).</source>
      <translation>已略過檔案中隱藏的物件：{names}。若要保留，請在「匯入設定」中勾選（或用 --only 指名）。</translation>
    </message>
    <message>
      <source>Left out, as they are hidden or disabled in renders: {names}. To keep one, show it in Blender.</source>
      <translation>已隱藏或在算繪中停用，因此不計入：{names}。若要保留，請在 Blender 中顯示它。</translation>
    </message>
    <message>
      <source>Left out, as they are outside the collection chosen in Blender's Open4WD sidebar: {names}. To keep one, tick it in Import Settings (or name it with --only).</source>
      <translation>不在 Blender 的 Open4WD 側邊欄所選的集盒中，因此不計入：{names}。若要保留，請在「匯入設定」中勾選（或用 --only 指名）。</translation>
    </message>
    <message>
      <source>Left out, as they are surfaces and not solids: {names}. To keep one, tick it in Import Settings (or name it with --only).</source>
      <translation>這些是曲面而非實體，因此已略過：{names}。若要保留，請在「匯入設定」中勾選（或用 --only 指名）。</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>長度</translation>
    </message>
    <message>
      <source>Length of the timeline</source>
      <translation>時間軸長度</translation>
    </message>
    <message>
      <source>Length, width and height. The game allows 250 × 130 × 100 mm.</source>
      <translation>車長、車寬與車高。遊戲上限為 250 × 130 × 100 mm。</translation>
    </message>
    <message>
      <source>Lever Arms</source>
      <translation>力臂</translation>
    </message>
    <message>
      <source>Lever arm</source>
      <translation>力臂</translation>
    </message>
    <message>
      <source>Lever {length}</source>
      <translation>力臂 {length}</translation>
    </message>
    <message>
      <source>Life (s)</source>
      <translation>存續 (s)</translation>
    </message>
    <message>
      <source>Lifetime</source>
      <translation>存續時間</translation>
    </message>
    <message>
      <source>Lift</source>
      <translation>升力</translation>
    </message>
    <message>
      <source>Lift coefficient</source>
      <translation>升力常數</translation>
    </message>
    <message>
      <source>Lift factor</source>
      <translation>升力係數</translation>
    </message>
    <message>
      <source>Lift factor × horizontal drag, and its share of the weight. Negative is lift.</source>
      <translation>升力係數 × 水平阻力，以及佔車重的比例。負值代表升力。</translation>
    </message>
    <message>
      <source>Lift {lift:g} · force limit {limit:g}</source>
      <translation>升力 {lift:g} · 力的上限 {limit:g}</translation>
    </message>
    <message>
      <source>Lifts</source>
      <translation>上抬</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>淺色</translation>
    </message>
    <message>
      <source>Light, with lightening holes and four roller posts</source>
      <translation>輕量，有減重孔與四支導輪柱</translation>
    </message>
    <message>
      <source>Light: narrow slick on a carbon hub</source>
      <translation>輕量：窄版光頭胎配碳纖維輪框</translation>
    </message>
    <message>
      <source>Light: thin, slippery plastic</source>
      <translation>輕量：薄而滑的塑膠</translation>
    </message>
    <message>
      <source>Limit</source>
      <translation>限制</translation>
    </message>
    <message>
      <source>Line-up</source>
      <translation>出賽陣容</translation>
    </message>
    <message>
      <source>Lining up…</source>
      <translation>準備起跑…</translation>
    </message>
    <message>
      <source>List the folder's files and their hashes</source>
      <translation>列出資料夾中的檔案及其雜湊值</translation>
    </message>
    <message>
      <source>Live from Blender</source>
      <translation>與 Blender 即時連線</translation>
    </message>
    <message>
      <source>Load Aero Profile</source>
      <translation>載入空力設定檔</translation>
    </message>
    <message>
      <source>Load Aero Profile…</source>
      <translation>載入空力設定檔…</translation>
    </message>
    <message>
      <source>Load, front : rear</source>
      <translation>前後配重</translation>
    </message>
    <message>
      <source>Load, left : right</source>
      <translation>左右配重</translation>
    </message>
    <message>
      <source>Load…</source>
      <translation>載入…</translation>
    </message>
    <message>
      <source>Locate…</source>
      <translation>尋找檔案…</translation>
    </message>
    <message>
      <source>Longest edge</source>
      <translation>最長邊</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>外觀</translation>
    </message>
    <message>
      <source>Looking for overlaps</source>
      <translation>正在尋找重疊</translation>
    </message>
    <message>
      <source>Looks only</source>
      <translation>僅外觀</translation>
    </message>
    <message>
      <source>Lost at walls</source>
      <translation>護牆損失速度</translation>
    </message>
    <message>
      <source>Low drag and slight downforce</source>
      <translation>低阻力，略有下壓力</translation>
    </message>
    <message>
      <source>Lower the body onto the chassis, and cut arches</source>
      <translation>把車殼降到底盤上，並切出輪拱</translation>
    </message>
    <message>
      <source>Lowest corner</source>
      <translation>邊界框最小角</translation>
    </message>
    <message>
      <source>Lowest part</source>
      <translation>最低的零件</translation>
    </message>
    <message>
      <source>Lugs</source>
      <translation>胎塊數</translation>
    </message>
    <message>
      <source>Made again, in this order, on each export of {name}.</source>
      <translation>每次匯出 {name} 後，會依此順序重新套用。</translation>
    </message>
    <message>
      <source>Made again, since the fault is back: {edits}</source>
      <translation>問題再度出現，因此重新套用：{edits}</translation>
    </message>
    <message>
      <source>Magnesium alloy</source>
      <translation>鎂合金</translation>
    </message>
    <message>
      <source>Magnet</source>
      <translation>磁鐵</translation>
    </message>
    <message>
      <source>Magnet (magnet)</source>
      <translation>磁力 (magnet)</translation>
    </message>
    <message>
      <source>Magnet floor</source>
      <translation>磁鐵地板</translation>
    </message>
    <message>
      <source>Magnet targets</source>
      <translation>磁吸目標</translation>
    </message>
    <message>
      <source>Main mesh</source>
      <translation>主網格</translation>
    </message>
    <message>
      <source>Main node</source>
      <translation>主節點</translation>
    </message>
    <message>
      <source>Make a Hub</source>
      <translation>製作輪框</translation>
    </message>
    <message>
      <source>Make a Shell</source>
      <translation>製作薄殼</translation>
    </message>
    <message>
      <source>Make a hub in {node}</source>
      <translation>在 {node} 製作輪框</translation>
    </message>
    <message>
      <source>Make a shell</source>
      <translation>製作薄殼</translation>
    </message>
    <message>
      <source>Make it a number from 0 to {most:,}, such as 0.6</source>
      <translation>請改成 0 到 {most:,} 之間的數字，例如 0.6</translation>
    </message>
    <message>
      <source>Make one shell with a wall of {thickness_m}, open below, without wheels or interior</source>
      <translation>製作一個壁厚 {thickness_m} 的薄殼，底部開放，不含輪子與內裝</translation>
    </message>
    <message>
      <source>Make one solid of the selected meshes</source>
      <translation>將選取的網格合成一個實體</translation>
    </message>
    <message>
      <source>Make symmetric from the {side} side</source>
      <translation>以 {side} 側為準做成對稱</translation>
    </message>
    <message>
      <source>Make symmetric, add a mirrored copy, or flip</source>
      <translation>做成對稱、加入鏡射複本或翻轉</translation>
    </message>
    <message>
      <source>Makes the same stroke on the other side of X = 0</source>
      <translation>在 X = 0 的另一側畫出相同的筆畫</translation>
    </message>
    <message>
      <source>Making a shell</source>
      <translation>正在製作薄殼</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>使用手冊</translation>
    </message>
    <message>
      <source>Map Names…</source>
      <translation>對應名稱…</translation>
    </message>
    <message>
      <source>Map material names</source>
      <translation>對應材質名稱</translation>
    </message>
    <message>
      <source>Mass</source>
      <translation>質量</translation>
    </message>
    <message>
      <source>Mass Centre</source>
      <translation>質心</translation>
    </message>
    <message>
      <source>Mass and balance</source>
      <translation>質量與配重</translation>
    </message>
    <message>
      <source>Mass becomes {after}</source>
      <translation>質量變為 {after}</translation>
    </message>
    <message>
      <source>Mass by node</source>
      <translation>各節點質量</translation>
    </message>
    <message>
      <source>Mass only</source>
      <translation>只計質量</translation>
    </message>
    <message>
      <source>Mass stays {after}</source>
      <translation>質量維持 {after}</translation>
    </message>
    <message>
      <source>Mass to speed up</source>
      <translation>加速等效質量</translation>
    </message>
    <message>
      <source>Mass {before} → {after} ({change})</source>
      <translation>質量 {before} → {after}（{change}）</translation>
    </message>
    <message>
      <source>Mass {before} → {after}.</source>
      <translation>質量 {before} → {after}。</translation>
    </message>
    <message>
      <source>Mass-only proxies</source>
      <translation>只計質量的代理體</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>相符</translation>
    </message>
    <message>
      <source>Match id</source>
      <translation>比賽 ID</translation>
    </message>
    <message>
      <source>Material</source>
      <translation>材質</translation>
    </message>
    <message>
      <source>Material Names</source>
      <translation>材質名稱</translation>
    </message>
    <message>
      <source>Material Names…</source>
      <translation>材質名稱…</translation>
    </message>
    <message>
      <source>Material names were mapped as you chose: {names}.</source>
      <translation>已依你的選擇對應材質名稱：{names}。</translation>
    </message>
    <message>
      <source>Material names were matched by their spelling: {names}.</source>
      <translation>已依拼寫對應材質名稱：{names}。</translation>
    </message>
    <message>
      <source>Material of the selection</source>
      <translation>選取項目的材質</translation>
    </message>
    <message>
      <source>Material of {node}</source>
      <translation>{node} 的材質</translation>
    </message>
    <message>
      <source>Materials</source>
      <translation>材質</translation>
    </message>
    <message>
      <source>Mean spread</source>
      <translation>平均差距</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>測量</translation>
    </message>
    <message>
      <source>Measuring clearances</source>
      <translation>正在測量間隙</translation>
    </message>
    <message>
      <source>Measuring drag areas</source>
      <translation>正在測量迎風面積</translation>
    </message>
    <message>
      <source>Measuring exposed areas</source>
      <translation>正在測量外露面積</translation>
    </message>
    <message>
      <source>Measuring solids</source>
      <translation>正在測量實體</translation>
    </message>
    <message>
      <source>Mechanism</source>
      <translation>機構</translation>
    </message>
    <message>
      <source>Medium drag and a small wing</source>
      <translation>中等阻力，配小尾翼</translation>
    </message>
    <message>
      <source>Medium, alike front and rear, with four roller posts</source>
      <translation>中等重量，前後對稱，有四支導輪柱</translation>
    </message>
    <message>
      <source>Medium, between thrust and top speed</source>
      <translation>中型，兼顧推力與極速</translation>
    </message>
    <message>
      <source>Medium, in aluminum</source>
      <translation>中型，鋁製</translation>
    </message>
    <message>
      <source>Meets the aim</source>
      <translation>符合目標</translation>
    </message>
    <message>
      <source>Mend Weather</source>
      <translation>修正天氣</translation>
    </message>
    <message>
      <source>Mend that, and try again</source>
      <translation>請排除問題後再試一次</translation>
    </message>
    <message>
      <source>Mend them first</source>
      <translation>請先修正這些錯誤</translation>
    </message>
    <message>
      <source>Merge the shells of {node}</source>
      <translation>合併 {node} 的各個殼體</translation>
    </message>
    <message>
      <source>Mesh</source>
      <translation>網格</translation>
    </message>
    <message>
      <source>Mesh nodes that have mass</source>
      <translation>具有質量的網格節點</translation>
    </message>
    <message>
      <source>Meshing the surfaces</source>
      <translation>正在將曲面轉為網格</translation>
    </message>
    <message>
      <source>Met</source>
      <translation>符合</translation>
    </message>
    <message>
      <source>Middle of an edge</source>
      <translation>邊的中點</translation>
    </message>
    <message>
      <source>Mirror</source>
      <translation>鏡射</translation>
    </message>
    <message>
      <source>Mirror X</source>
      <translation>X 對稱</translation>
    </message>
    <message>
      <source>Mirror {nodes}</source>
      <translation>鏡射 {nodes}</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>遺失</translation>
    </message>
    <message>
      <source>Missing mounts were added from the template: {mounts}.</source>
      <translation>已依範本補上缺少的掛點：{mounts}。</translation>
    </message>
    <message>
      <source>Model Colours</source>
      <translation>模型原色</translation>
    </message>
    <message>
      <source>Model one part and see what it bakes to</source>
      <translation>製作單一零件並查看烘焙結果</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models, vehicles and aero profiles</source>
      <translation>模型、車輛與空力設定檔</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More starts take longer, and show smaller differences.</source>
      <translation>起跑次數越多越花時間，但能看出更小的差異。</translation>
    </message>
    <message>
      <source>Moss</source>
      <translation>青苔</translation>
    </message>
    <message>
      <source>Most spread</source>
      <translation>差距至多</translation>
    </message>
    <message>
      <source>Motor</source>
      <translation>馬達</translation>
    </message>
    <message>
      <source>Mount</source>
      <translation>掛點</translation>
    </message>
    <message>
      <source>Mount or Empty</source>
      <translation>掛點或空物件</translation>
    </message>
    <message>
      <source>Mount the wheel with its other face outwards</source>
      <translation>把輪子的另一面朝外安裝</translation>
    </message>
    <message>
      <source>Mount_Weapon needs Mount_Chip. Add that first.</source>
      <translation>Mount_Weapon 需要 Mount_Chip，請先新增它。</translation>
    </message>
    <message>
      <source>Mounts</source>
      <translation>掛點</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移動</translation>
    </message>
    <message>
      <source>Move Piece</source>
      <translation>移動路段</translation>
    </message>
    <message>
      <source>Move Piece Down</source>
      <translation>下移路段</translation>
    </message>
    <message>
      <source>Move Piece Up</source>
      <translation>上移路段</translation>
    </message>
    <message>
      <source>Move step</source>
      <translation>移動間距</translation>
    </message>
    <message>
      <source>Move that file into the model's folder, or export as GLB</source>
      <translation>請把該檔案移到模型的資料夾，或改以 GLB 匯出</translation>
    </message>
    <message>
      <source>Move the body over its mounts</source>
      <translation>將車殼移到掛點上方</translation>
    </message>
    <message>
      <source>Move the mount {by_m} onto the wheel's axis</source>
      <translation>將掛點移動 {by_m}，對準輪子的軸心</translation>
    </message>
    <message>
      <source>Move the mount {by_m} to the middle of the part</source>
      <translation>將掛點移動 {by_m}，到零件的中央</translation>
    </message>
    <message>
      <source>Move {node} {by_m} into {rim}</source>
      <translation>將 {node} 移動 {by_m}，收進 {rim}</translation>
    </message>
    <message>
      <source>Move {node} {by_m} onto the axle</source>
      <translation>將 {node} 移動 {by_m} 到輪軸上</translation>
    </message>
    <message>
      <source>Moving meshes</source>
      <translation>活動網格</translation>
    </message>
    <message>
      <source>Moving nodes</source>
      <translation>可動節點</translation>
    </message>
    <message>
      <source>Moving parts (general)</source>
      <translation>活動機構 (general)</translation>
    </message>
    <message>
      <source>Mud</source>
      <translation>泥沼</translation>
    </message>
    <message>
      <source>Multiplies the ground's friction, before it is averaged with the wheel's.</source>
      <translation>先乘上地面的摩擦係數，再與輪子的取平均。</translation>
    </message>
    <message>
      <source>Multiplies the ground's rolling resistance.</source>
      <translation>乘上地面的滾動阻力。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>Name one such as utf-8, big5, shift_jis or gbk</source>
      <translation>請指定 utf-8、big5、shift_jis 或 gbk 等編碼</translation>
    </message>
    <message>
      <source>Names, roles and the key to the colours</source>
      <translation>名稱、角色與顏色的說明</translation>
    </message>
    <message>
      <source>Needs attention</source>
      <translation>只看需注意的</translation>
    </message>
    <message>
      <source>Negative for a body that lifts.</source>
      <translation>車殼產生升力時為負值。</translation>
    </message>
    <message>
      <source>Negative volumes leave nothing of {names}.</source>
      <translation>{names} 已被負體積完全挖除。</translation>
    </message>
    <message>
      <source>Negative volumes were subtracted from the parts listed before them: {names}.</source>
      <translation>已從排在前面的零件中扣除負體積：{names}。</translation>
    </message>
    <message>
      <source>Neither finished any of {starts} starts.</source>
      <translation>{starts} 次起跑中，雙方都沒有完賽。</translation>
    </message>
    <message>
      <source>New Course</source>
      <translation>新增組合賽道</translation>
    </message>
    <message>
      <source>New Roller</source>
      <translation>新增導輪</translation>
    </message>
    <message>
      <source>New Study</source>
      <translation>新增研究</translation>
    </message>
    <message>
      <source>New Tire</source>
      <translation>新增輪胎</translation>
    </message>
    <message>
      <source>New from Stock Car</source>
      <translation>從原廠車新增</translation>
    </message>
    <message>
      <source>New patches each minute.</source>
      <translation>每分鐘新增的區塊數。</translation>
    </message>
    <message>
      <source>New: {nodes}.</source>
      <translation>新增：{nodes}。</translation>
    </message>
    <message>
      <source>Next Page</source>
      <translation>下一頁</translation>
    </message>
    <message>
      <source>Next Patch</source>
      <translation>下一個區塊</translation>
    </message>
    <message>
      <source>Next slot at</source>
      <translation>下一個欄位需要</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address}. Check the address, and that the scheduler runs.</source>
      <translation>{address} 沒有 Dask 排程器回應。請檢查位址，並確認排程器正在執行。</translation>
    </message>
    <message>
      <source>No axle was found, so the wheel turns about X. Hide what is not part of the wheel, or press Add Mounts and turn the empty.</source>
      <translation>找不到輪軸，因此輪子繞 X 軸轉動。請隱藏不屬於輪子的物件，或按「加入掛點」後旋轉該空物件。</translation>
    </message>
    <message>
      <source>No axle was found, so the wheel turns about X. If the file holds more than the wheel, pick its objects in Import Settings (or with --only). Otherwise choose the axle there (or with --axle).</source>
      <translation>找不到輪軸，因此輪子繞 X 軸轉動。若檔案裡不只有這個輪子，請在「匯入設定」中挑選物件（或用 --only）；否則請在該處指定輪軸（或用 --axle）。</translation>
    </message>
    <message>
      <source>No axle was found. Choose one, or tick only the wheel's own objects.</source>
      <translation>找不到輪軸。請指定一個，或只勾選屬於輪子的物件。</translation>
    </message>
    <message>
      <source>No catalogue or budgets applied to {count}</source>
      <translation>有 {count} 個未套用目錄檔或預算</translation>
    </message>
    <message>
      <source>No catalogue was written, since these are not admitted: {names}</source>
      <translation>沒有寫入目錄檔，因為這些檔案未通過准入檢查：{names}</translation>
    </message>
    <message>
      <source>No convex pieces: see In the game</source>
      <translation>沒有凸塊：請看「在遊戲中」</translation>
    </message>
    <message>
      <source>No cover found</source>
      <translation>找不到覆蓋</translation>
    </message>
    <message>
      <source>No cover within {tolerance}: the closest pieces found</source>
      <translation>無法在 {tolerance} 以內覆蓋：這是最接近的一組凸塊</translation>
    </message>
    <message>
      <source>No cover: {slot}</source>
      <translation>無法覆蓋：{slot}</translation>
    </message>
    <message>
      <source>No design was shown to beat {own}.</source>
      <translation>沒有任何設計被證實勝過 {own}。</translation>
    </message>
    <message>
      <source>No entry changes</source>
      <translation>沒有項目變更</translation>
    </message>
    <message>
      <source>No level ground is open to the sky, so no patch will ever appear. Check the direction of gravity.</source>
      <translation>沒有任何露天的平緩地面，因此不會出現天氣區塊。請檢查重力方向。</translation>
    </message>
    <message>
      <source>No longer there, and so not reopened: {files}</source>
      <translation>檔案已不存在，因此未重新開啟：{files}</translation>
    </message>
    <message>
      <source>No material has that grip and thermal limit. Loosen one of them.</source>
      <translation>沒有材質同時符合這個抓地力與耐熱上限。請放寬其中一項。</translation>
    </message>
    <message>
      <source>No material of the game goes by these names, so their nodes weigh as {material}: {names}.</source>
      <translation>下列名稱對應不到遊戲的材質，因此其節點以 {material} 計重：{names}。</translation>
    </message>
    <message>
      <source>No mount</source>
      <translation>無掛點</translation>
    </message>
    <message>
      <source>No node collides.</source>
      <translation>沒有節點參與碰撞。</translation>
    </message>
    <message>
      <source>No node has volume</source>
      <translation>所有節點都沒有體積</translation>
    </message>
    <message>
      <source>No node lies wholly inside a rim.</source>
      <translation>沒有節點完全位於外圈內。</translation>
    </message>
    <message>
      <source>No page has these words. The manual is in English.</source>
      <translation>沒有任何頁面包含這些字詞。使用手冊以英文撰寫。</translation>
    </message>
    <message>
      <source>No power</source>
      <translation>沒有動力</translation>
    </message>
    <message>
      <source>No proxy of the stored manifest has a collider.</source>
      <translation>儲存的物理清單中沒有任何代理體具有碰撞體。</translation>
    </message>
    <message>
      <source>No roller of car 1 is the first to meet the wall.</source>
      <translation>1 號車最先碰到護牆的不是導輪。</translation>
    </message>
    <message>
      <source>No shell can be made. {reason}.</source>
      <translation>無法製作薄殼。{reason}。</translation>
    </message>
    <message>
      <source>No side force acts ahead of or behind the centre of mass.</source>
      <translation>質心前方與後方都沒有側向力。</translation>
    </message>
    <message>
      <source>No skill may be used twice.</source>
      <translation>同一個技能不能重複使用。</translation>
    </message>
    <message>
      <source>No verdict on {b} against {a} on {track}.</source>
      <translation>在 {track} 上比較 {b} 與 {a}：沒有結論。</translation>
    </message>
    <message>
      <source>No verdict until every file is checked</source>
      <translation>所有檔案檢查完才有結論</translation>
    </message>
    <message>
      <source>No volume, so no mass and no collider</source>
      <translation>沒有體積，因此沒有質量與碰撞體</translation>
    </message>
    <message>
      <source>No {limit} convex pieces were found that cover the part: {node} stands {beyond_m} outside them at the mark, and the game allows {limit_m}. The game's own cutting may differ. Join nodes, since no piece spans two, or cut off what sticks out.</source>
      <translation>找不到能覆蓋這個零件的 {limit} 個凸塊：{node} 在標記處凸出 {beyond_m}，而遊戲只容許 {limit_m}。遊戲自己的切法可能不同。凸塊不能跨節點，請合併節點，或切除凸出的部分。</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>節點</translation>
    </message>
    <message>
      <source>Node names</source>
      <translation>節點名稱</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>節點</translation>
    </message>
    <message>
      <source>None</source>
      <translation>無</translation>
    </message>
    <message>
      <source>None meets all the limits. Loosen some, and search again.</source>
      <translation>沒有設計符合所有限制。請放寬一些再搜尋。</translation>
    </message>
    <message>
      <source>None within the limits beats this wheel.</source>
      <translation>在限制之內，沒有設計勝過這個輪子。</translation>
    </message>
    <message>
      <source>None. The part is {name} as it was exported.</source>
      <translation>沒有編輯。零件與匯出的 {name} 相同。</translation>
    </message>
    <message>
      <source>None: a straight push</source>
      <translation>無：直線推擊</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>一般</translation>
    </message>
    <message>
      <source>Normal weather has no patches, but {field} sets {keys}. Remove them, or choose rain or snow.</source>
      <translation>一般天氣沒有天氣區塊，但 {field} 設定了 {keys}。請移除，或改選雨或雪。</translation>
    </message>
    <message>
      <source>Normal weather has no patches. Choose rain or snow.</source>
      <translation>一般天氣沒有天氣區塊。請選擇雨或雪。</translation>
    </message>
    <message>
      <source>North pole</source>
      <translation>北極</translation>
    </message>
    <message>
      <source>Nose</source>
      <translation>車頭</translation>
    </message>
    <message>
      <source>Not applied again: {edit}. {reason}</source>
      <translation>無法重新套用：{edit}。{reason}</translation>
    </message>
    <message>
      <source>Not baked</source>
      <translation>未烘焙</translation>
    </message>
    <message>
      <source>Not baked: {names}</source>
      <translation>未烘焙：{names}</translation>
    </message>
    <message>
      <source>Not checked: {rules}</source>
      <translation>未檢查：{rules}</translation>
    </message>
    <message>
      <source>Not confirmed: these values meet the aim on fresh starts, but missed it in the search.</source>
      <translation>未獲確認：這組數值在全新的起跑中符合目標，在搜尋時卻不符合。</translation>
    </message>
    <message>
      <source>Not confirmed: these values met the aim in the search, but miss it on fresh starts.</source>
      <translation>未獲確認：這組數值在搜尋時符合目標，在全新的起跑中卻不符合。</translation>
    </message>
    <message>
      <source>Not matched</source>
      <translation>未對應</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>未設定</translation>
    </message>
    <message>
      <source>Not the game's coefficients: drag {drag:g}, lift {lift:g}, force limit {max_weight_multiplier:g}.</source>
      <translation>空力常數與遊戲不同：阻力 {drag:g}、升力 {lift:g}、力的上限 {max_weight_multiplier:g}。</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Notes that need nothing done: {count}</source>
      <translation>不需處理的附註：{count}</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>無</translation>
    </message>
    <message>
      <source>Nothing is round about the axle, but the wheel has an axis {tilt_deg} from it. Turn {mount} to match.</source>
      <translation>沒有任何節點繞輪軸呈圓形，但輪子本身的軸與它夾 {tilt_deg}。請轉動 {mount} 使兩者一致。</translation>
    </message>
    <message>
      <source>Nothing is round about the axle, but {node} is round about {axis}. Turn {mount} to match.</source>
      <translation>沒有節點繞輪軸呈圓形，但 {node} 繞 {axis} 軸呈圓形。請旋轉 {mount} 來對齊。</translation>
    </message>
    <message>
      <source>Nothing that was tried meets the aim. These values come nearest.</source>
      <translation>試過的數值都不符合目標。這一組最接近。</translation>
    </message>
    <message>
      <source>Nothing to report.</source>
      <translation>沒有任何問題。</translation>
    </message>
    <message>
      <source>Nothing was saved. {problem}</source>
      <translation>未儲存任何檔案。{problem}</translation>
    </message>
    <message>
      <source>Nothing would be left of {node}.</source>
      <translation>{node} 會被完全切除。</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>目前</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>確定</translation>
    </message>
    <message>
      <source>Objects</source>
      <translation>物件</translation>
    </message>
    <message>
      <source>Of all nodes added up. It is an estimate if a mesh is open.</source>
      <translation>所有節點的總和。網格未封閉時為估計值。</translation>
    </message>
    <message>
      <source>Of all nodes, enclosed ones included</source>
      <translation>所有節點的總和，包含被包覆的節點</translation>
    </message>
    <message>
      <source>Of each inner ring.</source>
      <translation>每個內環的厚度。</translation>
    </message>
    <message>
      <source>Of the air and the ground. Parts start at it and cool towards it.</source>
      <translation>空氣與地面的溫度。零件從這個溫度開始，也朝它冷卻。</translation>
    </message>
    <message>
      <source>Of the car under a bare body. A vehicle has its own.</source>
      <translation>單獨測試車殼時假設的整車質量。車輛則使用本身的質量。</translation>
    </message>
    <message>
      <source>Of the middle of the road.</source>
      <translation>以路面中線計算。</translation>
    </message>
    <message>
      <source>Of the outer layer, along the axle.</source>
      <translation>外層沿輪軸方向的寬度。</translation>
    </message>
    <message>
      <source>Off course</source>
      <translation>衝出賽道</translation>
    </message>
    <message>
      <source>Off-road: wide, with chevrons</source>
      <translation>越野：寬版人字胎紋</translation>
    </message>
    <message>
      <source>Oil</source>
      <translation>油</translation>
    </message>
    <message>
      <source>On a Car</source>
      <translation>裝在車上</translation>
    </message>
    <message>
      <source>On a car</source>
      <translation>試裝間隙</translation>
    </message>
    <message>
      <source>On a full battery, if the tires can pass it to the ground.</source>
      <translation>電池滿電、且輪胎能完全傳到地面時的數值。</translation>
    </message>
    <message>
      <source>On a full battery. Wheel size does not change it.</source>
      <translation>電池滿電時的數值，與輪徑無關。</translation>
    </message>
    <message>
      <source>On {count} of them the times are identical.</source>
      <translation>其中 {count} 次的時間完全相同。</translation>
    </message>
    <message>
      <source>One mesh, or a chain of siblings named Chain_Segment_1, Chain_Segment_2…</source>
      <translation>一個網格，或由同層節點 Chain_Segment_1、Chain_Segment_2… 組成的鏈。</translation>
    </message>
    <message>
      <source>One road that all cars share</source>
      <translation>所有車共用一條路</translation>
    </message>
    <message>
      <source>One steady wind for the whole track, from this frame on.</source>
      <translation>從這個影格起，整條賽道都吹同一道穩定的風。</translation>
    </message>
    <message>
      <source>Only a body can be made a shell</source>
      <translation>只有車殼能製作成薄殼</translation>
    </message>
    <message>
      <source>Only a body feels aero forces</source>
      <translation>只有車殼會受到空力</translation>
    </message>
    <message>
      <source>Only a body feels aero forces, and its type is {type}</source>
      <translation>只有車殼會受到空力，而它的類型是 {type}</translation>
    </message>
    <message>
      <source>Only a body feels the air.</source>
      <translation>只有車殼會受到空力。</translation>
    </message>
    <message>
      <source>Only a body stores these figures and feels the air.</source>
      <translation>只有車殼會儲存這些數值並受到空力作用。</translation>
    </message>
    <message>
      <source>Only a colour: use the part's material</source>
      <translation>只是顏色：使用零件的材質</translation>
    </message>
    <message>
      <source>Only a file that bakes can be signed off, and no builtin</source>
      <translation>只有能烘焙的檔案才能簽核，內建資產不行</translation>
    </message>
    <message>
      <source>Only a race shows if one of them is faster.</source>
      <translation>要比賽才知道其中是否有更快的。</translation>
    </message>
    <message>
      <source>Only a tire or a roller with a mount has an axle.</source>
      <translation>只有帶掛點的輪胎或導輪才有輪軸。</translation>
    </message>
    <message>
      <source>Only figures that differ</source>
      <translation>只顯示不同的數值</translation>
    </message>
    <message>
      <source>Only its looks have changed since the baseline.</source>
      <translation>與基準相比，只有外觀改變。</translation>
    </message>
    <message>
      <source>Only the game can fetch this part</source>
      <translation>這個零件只有遊戲能取得</translation>
    </message>
    <message>
      <source>Only the outline along each axis, its centres of pressure and the lift factor count. Streamlining does not: a brick and a dart with one outline have the same drag.</source>
      <translation>只有各軸向的輪廓、其壓力中心與升力係數有影響。流線形沒有作用：輪廓相同的磚塊與飛鏢，阻力一樣。</translation>
    </message>
    <message>
      <source>Only this car and these tracks were raced, in up to {wind:g} m/s of wind. The game allows {most:g}.</source>
      <translation>只比過這輛車與這些賽道，風速最高 {wind:g} m/s。遊戲允許到 {most:g}。</translation>
    </message>
    <message>
      <source>Only {done:,} of {total:,} runs are done, so the verdicts may still change.</source>
      <translation>{total:,} 次試跑只完成 {done:,} 次，結論仍可能改變。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開啟</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>最近使用的檔案(&amp;R)</translation>
    </message>
    <message>
      <source>Open Body or Vehicle</source>
      <translation>開啟車殼或車輛</translation>
    </message>
    <message>
      <source>Open Body or Vehicle…</source>
      <translation>開啟車殼或車輛…</translation>
    </message>
    <message>
      <source>Open Edges</source>
      <translation>開放邊</translation>
    </message>
    <message>
      <source>Open It Again</source>
      <translation>重新開啟</translation>
    </message>
    <message>
      <source>Open Part</source>
      <translation>開啟零件</translation>
    </message>
    <message>
      <source>Open a Copy</source>
      <translation>開啟複本</translation>
    </message>
    <message>
      <source>Open a body or a vehicle</source>
      <translation>請開啟車殼或車輛</translation>
    </message>
    <message>
      <source>Open edge</source>
      <translation>開放邊</translation>
    </message>
    <message>
      <source>Open for Editing</source>
      <translation>開啟以編輯</translation>
    </message>
    <message>
      <source>Open in Designer</source>
      <translation>在設計器中開啟</translation>
    </message>
    <message>
      <source>Open it as a track</source>
      <translation>請以賽道開啟</translation>
    </message>
    <message>
      <source>Open it for editing. A builtin opens as a copy</source>
      <translation>開啟以便編輯。內建資產會以複本開啟</translation>
    </message>
    <message>
      <source>Open it in the Part or Vehicle workspace to see why</source>
      <translation>請在「零件」或「車輛」工作區開啟以查看原因</translation>
    </message>
    <message>
      <source>Open the source model itself to follow it</source>
      <translation>請直接開啟來源模型以追蹤它</translation>
    </message>
    <message>
      <source>Open this slot's part in Part. The car follows your changes</source>
      <translation>在「零件」分頁開啟此欄位的零件，車輛會隨你的修改更新</translation>
    </message>
    <message>
      <source>Open4WD Editor</source>
      <translation>Open4WD 編輯器</translation>
    </message>
    <message>
      <source>Open4WD Editor {version}

Manifest version {manifest}, baker revision {revision}.
Built on Qt {qt} through PySide6 (LGPL 3), pyqtgraph, NumPy and Rapier.</source>
      <translation>Open4WD 編輯器 {version}

物理清單版本 {manifest}，烘焙器修訂版 {revision}。
使用 Qt {qt}（透過 PySide6，LGPL 3）、pyqtgraph、NumPy 與 Rapier 建置。</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>開啟…</translation>
    </message>
    <message>
      <source>Orbit</source>
      <translation>環繞</translation>
    </message>
    <message>
      <source>Orthographic</source>
      <translation>正交投影</translation>
    </message>
    <message>
      <source>Other parts</source>
      <translation>其他零件</translation>
    </message>
    <message>
      <source>Out of date: files have changed since this check</source>
      <translation>已過時：檔案在這次檢查之後有變動</translation>
    </message>
    <message>
      <source>Out of reach: it can give {least} to {most}.</source>
      <translation>無法達成：可達範圍是 {least} 到 {most}。</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Outer race</source>
      <translation>外環</translation>
    </message>
    <message>
      <source>Outer rim</source>
      <translation>滾動外圈</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>輸出</translation>
    </message>
    <message>
      <source>Output power</source>
      <translation>輸出功率</translation>
    </message>
    <message>
      <source>Over budget</source>
      <translation>超出預算</translation>
    </message>
    <message>
      <source>Over the ground. Type a value to go past the slider.</source>
      <translation>相對地面的速度。直接輸入數值可超出滑桿範圍。</translation>
    </message>
    <message>
      <source>Overlay</source>
      <translation>疊加</translation>
    </message>
    <message>
      <source>Overlay a File…</source>
      <translation>疊加檔案…</translation>
    </message>
    <message>
      <source>Override the Wind</source>
      <translation>自訂風況</translation>
    </message>
    <message>
      <source>Override the track's wind</source>
      <translation>取代賽道的風</translation>
    </message>
    <message>
      <source>Overshoot, mm</source>
      <translation>超出量 (mm)</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>頁面</translation>
    </message>
    <message>
      <source>Pairs of colliders so close that the engine must test them in every step.</source>
      <translation>彼此夠近、引擎每一步都必須檢測的碰撞體配對。</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>平移</translation>
    </message>
    <message>
      <source>Part</source>
      <translation>零件</translation>
    </message>
    <message>
      <source>Part files watched: {count}</source>
      <translation>監看中的零件檔案：{count}</translation>
    </message>
    <message>
      <source>Part to break</source>
      <translation>要破壞的零件</translation>
    </message>
    <message>
      <source>Part type</source>
      <translation>零件類型</translation>
    </message>
    <message>
      <source>Part's mass</source>
      <translation>零件質量</translation>
    </message>
    <message>
      <source>Parts</source>
      <translation>零件</translation>
    </message>
    <message>
      <source>Parts interfere: see the findings</source>
      <translation>零件互相干涉：請查看檢查結果</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>通過</translation>
    </message>
    <message>
      <source>Passed: {count} checked</source>
      <translation>通過：已檢查 {count} 個</translation>
    </message>
    <message>
      <source>Passes every rule</source>
      <translation>符合所有規則</translation>
    </message>
    <message>
      <source>Passive</source>
      <translation>被動</translation>
    </message>
    <message>
      <source>Patch</source>
      <translation>天氣區塊</translation>
    </message>
    <message>
      <source>Patch {id} at {point}, radius {radius}. Born on frame {born}, gone on frame {expires}. Friction × {friction:g}, rolling resistance × {rolling:g}.</source>
      <translation>區塊 {id} 位於 {point}，半徑 {radius}。在第 {born} 影格生成，第 {expires} 影格消失。摩擦 × {friction:g}，滾動阻力 × {rolling:g}。</translation>
    </message>
    <message>
      <source>Patches</source>
      <translation>天氣區塊</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暫停</translation>
    </message>
    <message>
      <source>Phase</source>
      <translation>相位</translation>
    </message>
    <message>
      <source>Pictures in place of the table</source>
      <translation>以圖片取代表格</translation>
    </message>
    <message>
      <source>Piece {first} runs into itself. Turn less, or give it a rise.</source>
      <translation>路段 {first} 撞上自己。請減少轉角，或加上爬升。</translation>
    </message>
    <message>
      <source>Piece {second} runs into piece {first}. Move one aside, or raise it to make a bridge.</source>
      <translation>路段 {second} 撞上路段 {first}。請移開其中一段，或將它抬高成橋。</translation>
    </message>
    <message>
      <source>Pieces</source>
      <translation>路段</translation>
    </message>
    <message>
      <source>Pieces {count}, overhang {gap}, sticks out {miss}</source>
      <translation>凸塊 {count}，懸空 {gap}，凸出 {miss}</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>釘選</translation>
    </message>
    <message>
      <source>Pin Baseline</source>
      <translation>釘選基準</translation>
    </message>
    <message>
      <source>Pin {number}: {name}</source>
      <translation>釘選 {number}：{name}</translation>
    </message>
    <message>
      <source>Pitch</source>
      <translation>俯仰</translation>
    </message>
    <message>
      <source>Pitch (X)</source>
      <translation>俯仰 (X)</translation>
    </message>
    <message>
      <source>Pivot</source>
      <translation>樞軸</translation>
    </message>
    <message>
      <source>Place in the weapon's cycle</source>
      <translation>武器動作週期中的位置</translation>
    </message>
    <message>
      <source>Place {node}</source>
      <translation>放置 {node}</translation>
    </message>
    <message>
      <source>Placing the track's solids</source>
      <translation>正在放置賽道實體</translation>
    </message>
    <message>
      <source>Plane Cut</source>
      <translation>平面切割</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Play the Weapon's Motion</source>
      <translation>播放武器動作</translation>
    </message>
    <message>
      <source>Playback Speed</source>
      <translation>播放速度</translation>
    </message>
    <message>
      <source>Playback speed</source>
      <translation>播放速度</translation>
    </message>
    <message>
      <source>Please report this, with the file</source>
      <translation>請附上這個檔案回報問題</translation>
    </message>
    <message>
      <source>Plots</source>
      <translation>圖表</translation>
    </message>
    <message>
      <source>Plots forces as a share of the weight, which compares cars of different mass</source>
      <translation>以佔車重的比例繪製受力，方便比較質量不同的車</translation>
    </message>
    <message>
      <source>Point (m)</source>
      <translation>位置 (m)</translation>
    </message>
    <message>
      <source>Points that stick out</source>
      <translation>超出外圈的點</translation>
    </message>
    <message>
      <source>Polycarbonate</source>
      <translation>聚碳酸酯</translation>
    </message>
    <message>
      <source>Polyethylene</source>
      <translation>聚乙烯</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Position along {axis}</source>
      <translation>{axis} 軸位置</translation>
    </message>
    <message>
      <source>Position in the run</source>
      <translation>試跑進度</translation>
    </message>
    <message>
      <source>Position of the plane</source>
      <translation>平面的位置</translation>
    </message>
    <message>
      <source>Position of the section plane</source>
      <translation>剖切平面的位置</translation>
    </message>
    <message>
      <source>Positive is downforce, and negative is lift.</source>
      <translation>正值為下壓力，負值為升力。</translation>
    </message>
    <message>
      <source>Positive is to the left, and negative to the right.</source>
      <translation>正值向左，負值向右。</translation>
    </message>
    <message>
      <source>Positive presses the car down, and negative lifts it.</source>
      <translation>正值把車往下壓，負值把車往上抬。</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>功率</translation>
    </message>
    <message>
      <source>Power and speed</source>
      <translation>動力與速度</translation>
    </message>
    <message>
      <source>Preset…</source>
      <translation>範本…</translation>
    </message>
    <message>
      <source>Presses</source>
      <translation>下壓</translation>
    </message>
    <message>
      <source>Preview a track's weather</source>
      <translation>預覽賽道的天氣</translation>
    </message>
    <message>
      <source>Preview, not applied yet</source>
      <translation>預覽中，尚未套用</translation>
    </message>
    <message>
      <source>Preview, not baked</source>
      <translation>僅供預覽，不會烘焙</translation>
    </message>
    <message>
      <source>Previous Page</source>
      <translation>上一頁</translation>
    </message>
    <message>
      <source>Previous Patch</source>
      <translation>上一個區塊</translation>
    </message>
    <message>
      <source>Principal</source>
      <translation>主轉動慣量</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>進度</translation>
    </message>
    <message>
      <source>Proposed fix</source>
      <translation>建議的修正</translation>
    </message>
    <message>
      <source>Protrudes, keeps collision</source>
      <translation>凸出外圈，保留碰撞</translation>
    </message>
    <message>
      <source>Proxies</source>
      <translation>代理體</translation>
    </message>
    <message>
      <source>Proxies inside a wheel's outer rim. They keep their mass and need no collider.</source>
      <translation>被輪子外圈包覆的代理體。仍計入質量，但不需要碰撞體。</translation>
    </message>
    <message>
      <source>Proxies inside an outer rim, which carry mass only</source>
      <translation>位於外圈內、只計質量的代理體</translation>
    </message>
    <message>
      <source>Proxies that stick out of a rim by up to 0.5 mm, and so collide</source>
      <translation>超出外圈不到 0.5 mm，因而保留碰撞的代理體</translation>
    </message>
    <message>
      <source>Pull</source>
      <translation>拉出</translation>
    </message>
    <message>
      <source>Pull out {nodes}</source>
      <translation>拉出 {nodes}</translation>
    </message>
    <message>
      <source>Pull, push or smooth the surface with a brush</source>
      <translation>用筆刷拉出、推入或平滑表面</translation>
    </message>
    <message>
      <source>Push</source>
      <translation>推入</translation>
    </message>
    <message>
      <source>Push in {nodes}</source>
      <translation>推入 {nodes}</translation>
    </message>
    <message>
      <source>Put Back</source>
      <translation>放回賽道</translation>
    </message>
    <message>
      <source>Put a comma between items</source>
      <translation>請在各項之間加上逗號</translation>
    </message>
    <message>
      <source>Put back</source>
      <translation>放回次數</translation>
    </message>
    <message>
      <source>Put it in quotes, or write null</source>
      <translation>請加上引號，或寫成 null</translation>
    </message>
    <message>
      <source>Put remarks in the reason</source>
      <translation>請把備註寫在 reason 裡</translation>
    </message>
    <message>
      <source>Put text in quotes, and write other values as in 0.6, true or null, without a unit</source>
      <translation>文字請加上引號，其他值請寫成 0.6、true 或 null 的形式，不要加單位</translation>
    </message>
    <message>
      <source>Put that file beside the model, or export as GLB</source>
      <translation>請把該檔案放在模型旁邊，或改以 GLB 匯出</translation>
    </message>
    <message>
      <source>Put the weapon back as it was modelled</source>
      <translation>讓武器回到建模時的位置</translation>
    </message>
    <message>
      <source>Puts every dragged point back where the sliders have it.</source>
      <translation>把所有拖曳過的點放回滑桿決定的位置。</translation>
    </message>
    <message>
      <source>Quick trial: a fast bend over a crest</source>
      <translation>快速試跑：越過坡頂的高速彎</translation>
    </message>
    <message>
      <source>Quick trial: a jump before a bend</source>
      <translation>快速試跑：彎道前的跳台</translation>
    </message>
    <message>
      <source>Quick trial: banks, a hill and a bridge</source>
      <translation>快速試跑：傾斜彎、小丘與立體交叉</translation>
    </message>
    <message>
      <source>Quick trial: combat, in jungle mud</source>
      <translation>快速試跑：戰鬥，叢林泥地</translation>
    </message>
    <message>
      <source>Quick trial: practice, on snow</source>
      <translation>快速試跑：練習，雪地</translation>
    </message>
    <message>
      <source>Quick trial: speed, on an urban circuit</source>
      <translation>快速試跑：都市競速賽道</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>比賽</translation>
    </message>
    <message>
      <source>Race This Body</source>
      <translation>用這個車殼比賽</translation>
    </message>
    <message>
      <source>Race This Body…</source>
      <translation>用這個車殼比賽…</translation>
    </message>
    <message>
      <source>Race This Wheel</source>
      <translation>用這個輪子比賽</translation>
    </message>
    <message>
      <source>Race This Wheel…</source>
      <translation>用這個輪子比賽…</translation>
    </message>
    <message>
      <source>Race the Best</source>
      <translation>用最佳設計比賽</translation>
    </message>
    <message>
      <source>Race the Best {count}</source>
      <translation>用前 {count} 名比賽</translation>
    </message>
    <message>
      <source>Race the {count} Selected</source>
      <translation>用選取的 {count} 個比賽</translation>
    </message>
    <message>
      <source>Race variants to see which is better</source>
      <translation>讓各方案比賽，看看哪個較好</translation>
    </message>
    <message>
      <source>Races it against a stock part or an earlier version, and says why they differ</source>
      <translation>與原廠零件或先前的版本比賽，並說明差異的原因</translation>
    </message>
    <message>
      <source>Races the best designs against this wheel. To choose others, select several rows</source>
      <translation>讓最佳的幾個設計與這個輪子比賽。要改用其他設計，請選取多列</translation>
    </message>
    <message>
      <source>Race…</source>
      <translation>比賽…</translation>
    </message>
    <message>
      <source>Radial</source>
      <translation>徑向</translation>
    </message>
    <message>
      <source>Radial Array</source>
      <translation>環狀陣列</translation>
    </message>
    <message>
      <source>Radial overshoot</source>
      <translation>徑向超出量</translation>
    </message>
    <message>
      <source>Radius</source>
      <translation>半徑</translation>
    </message>
    <message>
      <source>Radius (mm)</source>
      <translation>半徑 (mm)</translation>
    </message>
    <message>
      <source>Rain</source>
      <translation>雨</translation>
    </message>
    <message>
      <source>Rain and snow leave patches where the ground is open to the sky.</source>
      <translation>雨和雪會在露天的地面留下天氣區塊。</translation>
    </message>
    <message>
      <source>Raises the nose above the line of travel.</source>
      <translation>讓車頭抬高於行進方向。</translation>
    </message>
    <message>
      <source>Ranges are 95% intervals.</source>
      <translation>範圍為 95% 信賴區間。</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>生成率</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>比值</translation>
    </message>
    <message>
      <source>Re-bake</source>
      <translation>重新烘焙</translation>
    </message>
    <message>
      <source>Re-bake…</source>
      <translation>重新烘焙…</translation>
    </message>
    <message>
      <source>Re-baking changed {written} of {count} files.</source>
      <translation>重新烘焙變更了 {count} 個檔案中的 {written} 個。</translation>
    </message>
    <message>
      <source>Read about {code} in the manual (F1)</source>
      <translation>在使用手冊中查看 {code}（F1）</translation>
    </message>
    <message>
      <source>Read the file in {unit}, making the part {longest_m} long</source>
      <translation>以 {unit} 為單位讀取檔案，零件長度變為 {longest_m}</translation>
    </message>
    <message>
      <source>Reading STEP needs the cascadio package, which is not installed or does not load</source>
      <translation>讀取 STEP 需要 cascadio 套件，但它尚未安裝或無法載入</translation>
    </message>
    <message>
      <source>Reading a .blend file needs Blender, which was not found</source>
      <translation>讀取 .blend 檔案需要 Blender，但找不到它</translation>
    </message>
    <message>
      <source>Reading it as the game does</source>
      <translation>正在以遊戲的方式讀取</translation>
    </message>
    <message>
      <source>Reading nodes</source>
      <translation>正在讀取節點</translation>
    </message>
    <message>
      <source>Reading the file</source>
      <translation>正在讀取檔案</translation>
    </message>
    <message>
      <source>Rear axle</source>
      <translation>後軸</translation>
    </message>
    <message>
      <source>Rear left roller</source>
      <translation>左後導輪</translation>
    </message>
    <message>
      <source>Rear left tire</source>
      <translation>左後輪胎</translation>
    </message>
    <message>
      <source>Rear right roller</source>
      <translation>右後導輪</translation>
    </message>
    <message>
      <source>Rear right tire</source>
      <translation>右後輪胎</translation>
    </message>
    <message>
      <source>Rear tires</source>
      <translation>後輪</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>救回</translation>
    </message>
    <message>
      <source>Recover it with that version</source>
      <translation>請用該版本救回</translation>
    </message>
    <message>
      <source>Reduce Triangles</source>
      <translation>減面</translation>
    </message>
    <message>
      <source>Reduce the model to {triangles} triangles</source>
      <translation>將模型減到 {triangles} 個三角形</translation>
    </message>
    <message>
      <source>Reduce triangles</source>
      <translation>減面</translation>
    </message>
    <message>
      <source>Reducing needs meshoptimizer, which this copy of the editor lacks. Use Blender's Decimate modifier. If you installed the editor with Python and have a C++ compiler, run “pip install meshoptimizer”.</source>
      <translation>減面需要 meshoptimizer，但這份編輯器沒有附帶。請改用 Blender 的 Decimate 修改器。若你是用 Python 安裝編輯器，且有 C++ 編譯器，也可以執行「pip install meshoptimizer」。</translation>
    </message>
    <message>
      <source>Reducing triangles</source>
      <translation>正在減面</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>會被拒收</translation>
    </message>
    <message>
      <source>Reload Parts</source>
      <translation>重新載入零件</translation>
    </message>
    <message>
      <source>Reload the Model</source>
      <translation>重新載入模型</translation>
    </message>
    <message>
      <source>Reload {name}</source>
      <translation>重新載入 {name}</translation>
    </message>
    <message>
      <source>Reloaded {name}.</source>
      <translation>已重新載入 {name}。</translation>
    </message>
    <message>
      <source>Remember and Apply</source>
      <translation>記住並套用</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove Cutter</source>
      <translation>移除切割物件</translation>
    </message>
    <message>
      <source>Remove Overlap</source>
      <translation>移除重疊</translation>
    </message>
    <message>
      <source>Remove Piece</source>
      <translation>移除路段</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>請將它刪除</translation>
    </message>
    <message>
      <source>Remove the Split</source>
      <translation>移除減重分配</translation>
    </message>
    <message>
      <source>Remove: {edit}</source>
      <translation>移除：{edit}</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>Removes every stored edit, leaving the model as it was exported</source>
      <translation>移除所有已儲存的編輯，回到模型匯出時的樣子</translation>
    </message>
    <message>
      <source>Removes the selected comparisons, or else the last</source>
      <translation>移除選取的比較項目；未選取時移除最後一項</translation>
    </message>
    <message>
      <source>Removing degenerate triangles</source>
      <translation>正在移除退化三角形</translation>
    </message>
    <message>
      <source>Removing degenerate triangles changes the mass from {shown_g} to {read_g}, before any rescaling.</source>
      <translation>縮放之前，移除退化三角形會使質量從 {shown_g} 變成 {read_g}。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重新命名</translation>
    </message>
    <message>
      <source>Rename one</source>
      <translation>請將其中一個重新命名</translation>
    </message>
    <message>
      <source>Rename the Car</source>
      <translation>重新命名車輛</translation>
    </message>
    <message>
      <source>Rename {node} to {name}</source>
      <translation>將 {node} 重新命名為 {name}</translation>
    </message>
    <message>
      <source>Renamed</source>
      <translation>已改名</translation>
    </message>
    <message>
      <source>Repair it in the slicer, and save the project again</source>
      <translation>請在切片軟體中修復後重新儲存專案</translation>
    </message>
    <message>
      <source>Repeat a mesh evenly round the axle</source>
      <translation>將網格繞輪軸等距排列</translation>
    </message>
    <message>
      <source>Repeat {nodes} {count} times</source>
      <translation>將 {nodes} 環狀排列 {count} 份</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>取代</translation>
    </message>
    <message>
      <source>Replay of {title}, start {number}: {outcome}. A model or the editor has changed, so it may differ.</source>
      <translation>重播 {title} 的第 {number} 號起跑：{outcome}。模型或編輯器已變更，結果可能不同。</translation>
    </message>
    <message>
      <source>Replay of {title}, start {number}: {outcome}. It pauses where the run ended.</source>
      <translation>重播 {title} 的第 {number} 號起跑：{outcome}。會在試跑結束處暫停。</translation>
    </message>
    <message>
      <source>Rescaled by</source>
      <translation>縮放倍率</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重設</translation>
    </message>
    <message>
      <source>Reset Coefficients</source>
      <translation>重設空力常數</translation>
    </message>
    <message>
      <source>Reset Conditions</source>
      <translation>重設條件</translation>
    </message>
    <message>
      <source>Reset Weather to Defaults</source>
      <translation>將天氣重設為預設值</translation>
    </message>
    <message>
      <source>Reset to Source</source>
      <translation>重設為來源模型</translation>
    </message>
    <message>
      <source>Respawn point</source>
      <translation>重生點</translation>
    </message>
    <message>
      <source>Respawn points</source>
      <translation>重生點</translation>
    </message>
    <message>
      <source>Restore the study from a backup, or run it anew</source>
      <translation>請從備份還原研究，或重新執行</translation>
    </message>
    <message>
      <source>Resulting size</source>
      <translation>匯入後尺寸</translation>
    </message>
    <message>
      <source>Resulting size along X, Y and Z</source>
      <translation>匯入後尺寸（沿 X、Y、Z 軸）</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Results, with 95% intervals</source>
      <translation>結果（含 95% 信賴區間）</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Retired</source>
      <translation>已退賽</translation>
    </message>
    <message>
      <source>Retired, since the model no longer needs it: {edits}</source>
      <translation>模型已不需要，因此不再套用：{edits}</translation>
    </message>
    <message>
      <source>Returns the car to the start or a respawn point</source>
      <translation>將車輛放回起點或重生點</translation>
    </message>
    <message>
      <source>Reversed</source>
      <translation>逆向</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>右</translation>
    </message>
    <message>
      <source>Right View</source>
      <translation>右視圖</translation>
    </message>
    <message>
      <source>Right drag, or Shift + drag</source>
      <translation>以右鍵拖曳，或 Shift + 拖曳</translation>
    </message>
    <message>
      <source>Ring</source>
      <translation>圓環</translation>
    </message>
    <message>
      <source>Ring thickness</source>
      <translation>內環厚度</translation>
    </message>
    <message>
      <source>Ring: {value}</source>
      <translation>最外圈：{value}</translation>
    </message>
    <message>
      <source>Rise</source>
      <translation>爬升</translation>
    </message>
    <message>
      <source>Road</source>
      <translation>路面</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <source>Roll (Z)</source>
      <translation>側傾 (Z)</translation>
    </message>
    <message>
      <source>Roller</source>
      <translation>導輪</translation>
    </message>
    <message>
      <source>Roller's angle off a wall</source>
      <translation>導輪離牆角度</translation>
    </message>
    <message>
      <source>Roller's speed off a wall</source>
      <translation>導輪離牆速度</translation>
    </message>
    <message>
      <source>Rollers</source>
      <translation>導輪</translation>
    </message>
    <message>
      <source>Rolling</source>
      <translation>滾動阻力</translation>
    </message>
    <message>
      <source>Rolling resistance</source>
      <translation>滾動阻力</translation>
    </message>
    <message>
      <source>Rotate</source>
      <translation>旋轉</translation>
    </message>
    <message>
      <source>Rotate step</source>
      <translation>旋轉間距</translation>
    </message>
    <message>
      <source>Rotating, rollers</source>
      <translation>導輪轉動慣量</translation>
    </message>
    <message>
      <source>Rotating, tires</source>
      <translation>輪胎轉動慣量</translation>
    </message>
    <message>
      <source>Rotation</source>
      <translation>旋轉</translation>
    </message>
    <message>
      <source>Rotation about {axis}</source>
      <translation>繞 {axis} 軸旋轉</translation>
    </message>
    <message>
      <source>Rotation axis {axis}</source>
      <translation>旋轉軸 {axis}</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>回合</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>路線</translation>
    </message>
    <message>
      <source>Route point</source>
      <translation>路線點</translation>
    </message>
    <message>
      <source>Rubber</source>
      <translation>橡膠</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>執行</translation>
    </message>
    <message>
      <source>Run `open4wd builtin list` to see the ids</source>
      <translation>請執行 `open4wd builtin list` 查看所有 ID</translation>
    </message>
    <message>
      <source>Run “git lfs pull”</source>
      <translation>請執行「git lfs pull」</translation>
    </message>
    <message>
      <source>Run “pip install cascadio”</source>
      <translation>請執行「pip install cascadio」</translation>
    </message>
    <message>
      <source>Running the weather</source>
      <translation>正在執行天氣排程</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>試跑</translation>
    </message>
    <message>
      <source>Runs in all: {total:,}</source>
      <translation>共 {total:,} 次試跑</translation>
    </message>
    <message>
      <source>Same</source>
      <translation>相同</translation>
    </message>
    <message>
      <source>Sand</source>
      <translation>沙地</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>儲存</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
      <source>Save Aero Profile</source>
      <translation>儲存空力設定檔</translation>
    </message>
    <message>
      <source>Save Aero Profile As…</source>
      <translation>另存空力設定檔…</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>另存新檔…</translation>
    </message>
    <message>
      <source>Save Baked Asset</source>
      <translation>儲存烘焙資產</translation>
    </message>
    <message>
      <source>Save Editable GLB</source>
      <translation>儲存可編輯的 GLB</translation>
    </message>
    <message>
      <source>Save Picture</source>
      <translation>儲存圖片</translation>
    </message>
    <message>
      <source>Save Picture…</source>
      <translation>儲存圖片…</translation>
    </message>
    <message>
      <source>Save Study</source>
      <translation>儲存研究</translation>
    </message>
    <message>
      <source>Save Track</source>
      <translation>儲存賽道</translation>
    </message>
    <message>
      <source>Save Track As…</source>
      <translation>另存賽道…</translation>
    </message>
    <message>
      <source>Save Vehicle</source>
      <translation>儲存車輛</translation>
    </message>
    <message>
      <source>Save as Zip…</source>
      <translation>儲存為 Zip…</translation>
    </message>
    <message>
      <source>Save it again with the same vehicle, track and options</source>
      <translation>請以相同的車輛、賽道與選項重新儲存</translation>
    </message>
    <message>
      <source>Save it again, or restore it from a backup</source>
      <translation>請重新儲存，或從備份還原</translation>
    </message>
    <message>
      <source>Save the Blender Add-on</source>
      <translation>儲存 Blender 附加元件</translation>
    </message>
    <message>
      <source>Save the changes to {name}?</source>
      <translation>要儲存對 {name} 的變更嗎？</translation>
    </message>
    <message>
      <source>Save the rows that are shown</source>
      <translation>儲存目前顯示的各列</translation>
    </message>
    <message>
      <source>Save the rows that are shown as one web page, with pictures, figures and findings</source>
      <translation>將目前顯示的各列存成單一網頁，內含圖片、數值與檢查結果</translation>
    </message>
    <message>
      <source>Save your work, and report this</source>
      <translation>請先儲存，再回報這個問題</translation>
    </message>
    <message>
      <source>Saved by enclosure</source>
      <translation>因包覆而省下</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>已儲存 {name}</translation>
    </message>
    <message>
      <source>Saved {name} as a baked asset</source>
      <translation>已將 {name} 儲存為烘焙資產</translation>
    </message>
    <message>
      <source>Saved {name} as an editable GLB</source>
      <translation>已將 {name} 儲存為可編輯的 GLB</translation>
    </message>
    <message>
      <source>Saved {name} without its link to a model on a network share. To keep the link, save it on that share</source>
      <translation>已儲存 {name}，但未保留與網路共用資料夾中模型的連結。若要保留連結，請儲存到該共用資料夾</translation>
    </message>
    <message>
      <source>Saved {profile}, and this page as {page}.</source>
      <translation>已儲存 {profile}，本頁另存為 {page}。</translation>
    </message>
    <message>
      <source>Saved, the model takes {size} MiB, and a file over {limit} MiB cannot be opened. Shrink its textures or mesh.</source>
      <translation>模型儲存後將達 {size} MiB，而超過 {limit} MiB 的檔案無法開啟。請縮小貼圖或簡化網格。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>儲存…</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>縮放</translation>
    </message>
    <message>
      <source>Scale along {axis}</source>
      <translation>{axis} 軸縮放</translation>
    </message>
    <message>
      <source>Scale step</source>
      <translation>縮放間距</translation>
    </message>
    <message>
      <source>Scale the longest edge to</source>
      <translation>將最長邊縮放為</translation>
    </message>
    <message>
      <source>Scale the model by {factor:.4g}</source>
      <translation>將模型縮放 {factor:.4g} 倍</translation>
    </message>
    <message>
      <source>Scale the part to the standard size, {longest_m}</source>
      <translation>將零件縮放到標準尺寸 {longest_m}</translation>
    </message>
    <message>
      <source>Scaled by {factor:.4g} the model would be flat or infinitely large.</source>
      <translation>縮放 {factor:.4g} 倍後，模型會變成扁平或無限大。</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>排程</translation>
    </message>
    <message>
      <source>Sculpt</source>
      <translation>雕塑</translation>
    </message>
    <message>
      <source>Sculpting</source>
      <translation>正在雕塑</translation>
    </message>
    <message>
      <source>Seal rings</source>
      <translation>密封環</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <source>Search and Race</source>
      <translation>搜尋並比賽</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <translation>搜尋使用手冊</translation>
    </message>
    <message>
      <source>Searches for the three coefficients that make body shape worth a given share of a lap</source>
      <translation>搜尋三個空力常數，讓車殼外形造成指定比例的單圈時間差距</translation>
    </message>
    <message>
      <source>Searches the designer's dimensions and materials for a better wheel</source>
      <translation>在設計器的尺寸與材質中搜尋更好的輪子</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>搜尋中</translation>
    </message>
    <message>
      <source>Second 3D view</source>
      <translation>第二個 3D 視圖</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>剖面</translation>
    </message>
    <message>
      <source>Section Plane</source>
      <translation>剖切平面</translation>
    </message>
    <message>
      <source>See through every node</source>
      <translation>讓所有節點呈半透明</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>亂數種子</translation>
    </message>
    <message>
      <source>Seen from above. Of a jump, the ramp's.</source>
      <translation>以俯視計算。跳台則指斜坡的長度。</translation>
    </message>
    <message>
      <source>Segments</source>
      <translation>圓周分段</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>全選</translation>
    </message>
    <message>
      <source>Select None</source>
      <translation>取消選取</translation>
    </message>
    <message>
      <source>Select Only</source>
      <translation>僅選取</translation>
    </message>
    <message>
      <source>Select a car to follow it.</source>
      <translation>選取一輛車即可跟隨。</translation>
    </message>
    <message>
      <source>Select the mesh to repeat.</source>
      <translation>請選取要排列的網格。</translation>
    </message>
    <message>
      <source>Select two or more meshes. Ctrl-click adds one to the selection.</source>
      <translation>請選取兩個以上的網格。按住 Ctrl 點選可加選。</translation>
    </message>
    <message>
      <source>Select; again for what lies behind</source>
      <translation>選取；再按一次可選取後方的物件</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>選取項目</translation>
    </message>
    <message>
      <source>Set "format" to {known}</source>
      <translation>請將 "format" 設為 {known}</translation>
    </message>
    <message>
      <source>Set the bullets of {launcher}</source>
      <translation>設定 {launcher} 的子彈</translation>
    </message>
    <message>
      <source>Set the colour of {nodes}</source>
      <translation>設定 {nodes} 的顏色</translation>
    </message>
    <message>
      <source>Set the material of {nodes}</source>
      <translation>設定 {nodes} 的材質</translation>
    </message>
    <message>
      <source>Set {field} or a chain, but not both.</source>
      <translation>{field} 與 chain 必須擇一設定。</translation>
    </message>
    <message>
      <source>Set {values}</source>
      <translation>設定 {values}</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Sets the value that meets the target</source>
      <translation>設為能達成目標的數值</translation>
    </message>
    <message>
      <source>Sets the weight, and with it the force limit.</source>
      <translation>決定車重，也因此決定力的上限。</translation>
    </message>
    <message>
      <source>Several materials</source>
      <translation>多種材質</translation>
    </message>
    <message>
      <source>Several nodes were called {name}. This one is now {node}.</source>
      <translation>有多個節點都叫做 {name}，這一個已改名為 {node}。</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>形狀</translation>
    </message>
    <message>
      <source>Shape is measured between bodies. Choose at least two.</source>
      <translation>外形要在車殼之間比較。請至少選兩個。</translation>
    </message>
    <message>
      <source>Shaping tool</source>
      <translation>塑形工具</translation>
    </message>
    <message>
      <source>Share of Weight</source>
      <translation>佔車重比例</translation>
    </message>
    <message>
      <source>Share of slot {number}</source>
      <translation>欄位 {number} 的分配比例</translation>
    </message>
    <message>
      <source>Sheltered</source>
      <translation>被遮蔽</translation>
    </message>
    <message>
      <source>Sheltered beneath</source>
      <translation>下方受遮蔽</translation>
    </message>
    <message>
      <source>Shift-JIS (Japanese)</source>
      <translation>Shift-JIS（日文）</translation>
    </message>
    <message>
      <source>Shortcuts: {workspace}</source>
      <translation>快速鍵：{workspace}</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>顯示</translation>
    </message>
    <message>
      <source>Show Again</source>
      <translation>再次顯示</translation>
    </message>
    <message>
      <source>Show All</source>
      <translation>全部顯示</translation>
    </message>
    <message>
      <source>Show All Parts</source>
      <translation>顯示所有零件</translation>
    </message>
    <message>
      <source>Show It</source>
      <translation>顯示該零件</translation>
    </message>
    <message>
      <source>Show It as Saved</source>
      <translation>顯示已儲存的版本</translation>
    </message>
    <message>
      <source>Show on a Car</source>
      <translation>試裝到車上</translation>
    </message>
    <message>
      <source>Show the Runs in the Lab</source>
      <translation>在實驗室查看各趟</translation>
    </message>
    <message>
      <source>Show what changed since an earlier release of these files</source>
      <translation>顯示這些檔案與先前版本之間的差異</translation>
    </message>
    <message>
      <source>Shows every change against the part as it is now, and not against the step before</source>
      <translation>以零件目前的狀態為基準顯示所有變化，而不是與上一步比較</translation>
    </message>
    <message>
      <source>Shows the part on the ghost of a car, with its clearances</source>
      <translation>將零件顯示在半透明的車上，並列出間隙</translation>
    </message>
    <message>
      <source>Shows the selected design in Part. Improve This Wheel brings these results back</source>
      <translation>在「零件」分頁顯示選取的設計。再按「改良這個輪子」可回到這些結果</translation>
    </message>
    <message>
      <source>Shrink</source>
      <translation>縮小</translation>
    </message>
    <message>
      <source>Shrink {node} into {rim}, by at most {by_m}</source>
      <translation>將 {node} 縮進 {rim}，最多縮小 {by_m}</translation>
    </message>
    <message>
      <source>Side</source>
      <translation>迎風面</translation>
    </message>
    <message>
      <source>Sign Off</source>
      <translation>簽核</translation>
    </message>
    <message>
      <source>Sign Off…</source>
      <translation>簽核…</translation>
    </message>
    <message>
      <source>Signed</source>
      <translation>已簽核</translation>
    </message>
    <message>
      <source>Signed off</source>
      <translation>已簽核</translation>
    </message>
    <message>
      <source>Signed off ({reason}): {warning}</source>
      <translation>已簽核（{reason}）：{warning}</translation>
    </message>
    <message>
      <source>Silhouettes</source>
      <translation>輪廓</translation>
    </message>
    <message>
      <source>Silicone</source>
      <translation>矽膠</translation>
    </message>
    <message>
      <source>Similarity to other players' work</source>
      <translation>與其他玩家作品的相似度</translation>
    </message>
    <message>
      <source>Simplify the model and export it again</source>
      <translation>請簡化模型後重新匯出</translation>
    </message>
    <message>
      <source>Simplify the model or shrink its textures</source>
      <translation>請簡化模型或縮小貼圖</translation>
    </message>
    <message>
      <source>Since {folder}: {changes}</source>
      <translation>與 {folder} 相比：{changes}</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>Size along the node's own {axis}</source>
      <translation>沿節點自身 {axis} 軸的尺寸</translation>
    </message>
    <message>
      <source>Sizes the body to the chassis, and lowers it over the wheels until it just clears them</source>
      <translation>依底盤調整車殼的大小與位置，再降到剛好不碰到輪子的高度</translation>
    </message>
    <message>
      <source>Skill of slot {number}</source>
      <translation>欄位 {number} 的技能</translation>
    </message>
    <message>
      <source>Skill slots</source>
      <translation>技能欄位</translation>
    </message>
    <message>
      <source>Skills</source>
      <translation>技能</translation>
    </message>
    <message>
      <source>Slam</source>
      <translation>重壓</translation>
    </message>
    <message>
      <source>Slam, stabilize and weapon</source>
      <translation>重壓、穩定與武器</translation>
    </message>
    <message>
      <source>Slick</source>
      <translation>光頭胎</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>坡道</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>起跑位</translation>
    </message>
    <message>
      <source>Slots</source>
      <translation>欄位</translation>
    </message>
    <message>
      <source>Slots used</source>
      <translation>已用欄位</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>放慢</translation>
    </message>
    <message>
      <source>Small, with low friction</source>
      <translation>小型，低摩擦</translation>
    </message>
    <message>
      <source>Smooth</source>
      <translation>平滑</translation>
    </message>
    <message>
      <source>Smooth {nodes}</source>
      <translation>平滑 {nodes}</translation>
    </message>
    <message>
      <source>Snap</source>
      <translation>吸附</translation>
    </message>
    <message>
      <source>Snap Steps</source>
      <translation>吸附間距</translation>
    </message>
    <message>
      <source>Snaps to vertices, edges, centres of circles and mounts. Holding Ctrl takes any point on a face.</source>
      <translation>會吸附到頂點、邊、圓心與掛點。按住 Ctrl 可取面上任一點。</translation>
    </message>
    <message>
      <source>Snow</source>
      <translation>積雪</translation>
    </message>
    <message>
      <source>Snowfall</source>
      <translation>下雪</translation>
    </message>
    <message>
      <source>So far: {verdict}</source>
      <translation>目前為止：{verdict}</translation>
    </message>
    <message>
      <source>Solve for</source>
      <translation>求解</translation>
    </message>
    <message>
      <source>Some names cannot be read as {encoding}. Choose the file's encoding in Import Settings (or with --encoding).</source>
      <translation>有些名稱無法以 {encoding} 讀取。請在「匯入設定」中指定檔案的編碼（或用 --encoding）。</translation>
    </message>
    <message>
      <source>Some nodes have no name or share one. Run: {command}</source>
      <translation>有些節點沒有名稱，或名稱重複。請執行：{command}</translation>
    </message>
    <message>
      <source>Some textures are larger than the game keeps ({count}). Shrink them in the export?</source>
      <translation>有些貼圖超過遊戲保留的尺寸（{count} 張）。要在匯出時縮小嗎？</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is still open; save it before you go on.</source>
      <translation>發生未預期的錯誤。你編輯的內容都還在，請先儲存再繼續。</translation>
    </message>
    <message>
      <source>Spawn ordinal</source>
      <translation>生成序號</translation>
    </message>
    <message>
      <source>Spawns per minute</source>
      <translation>每分鐘生成數</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Speed (m/s)</source>
      <translation>速度 (m/s)</translation>
    </message>
    <message>
      <source>Speed weight</source>
      <translation>速度權重</translation>
    </message>
    <message>
      <source>Sphere</source>
      <translation>球體</translation>
    </message>
    <message>
      <source>Spin</source>
      <translation>轉向速率</translation>
    </message>
    <message>
      <source>Split by Material</source>
      <translation>依材質分割</translation>
    </message>
    <message>
      <source>Split by Shell</source>
      <translation>依殼體分割</translation>
    </message>
    <message>
      <source>Split by material: the inner pieces become an aluminum hub</source>
      <translation>依材質分割：內側的部分成為鋁合金輪框</translation>
    </message>
    <message>
      <source>Split by shell: the inner pieces become an aluminum hub</source>
      <translation>依殼體分割：內側的部分成為鋁合金輪框</translation>
    </message>
    <message>
      <source>Split {node}</source>
      <translation>分割 {node}</translation>
    </message>
    <message>
      <source>Split {node} into a node for each material</source>
      <translation>將 {node} 依材質分割成多個節點</translation>
    </message>
    <message>
      <source>Splitting faces into triangles</source>
      <translation>正在把面分割成三角形</translation>
    </message>
    <message>
      <source>Spoke</source>
      <translation>輻條</translation>
    </message>
    <message>
      <source>Spoke style</source>
      <translation>輻條樣式</translation>
    </message>
    <message>
      <source>Spoke width</source>
      <translation>輻條寬度</translation>
    </message>
    <message>
      <source>Spokes</source>
      <translation>輻條</translation>
    </message>
    <message>
      <source>Spread</source>
      <translation>差距</translation>
    </message>
    <message>
      <source>Square lugs</source>
      <translation>方形胎塊</translation>
    </message>
    <message>
      <source>Stabilize</source>
      <translation>穩定</translation>
    </message>
    <message>
      <source>Stabilize, swerve both ways and weapon</source>
      <translation>穩定、左右閃避與武器</translation>
    </message>
    <message>
      <source>Stale</source>
      <translation>已過期</translation>
    </message>
    <message>
      <source>Stale: {verdict}</source>
      <translation>已過時：{verdict}</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起點</translation>
    </message>
    <message>
      <source>Start again; this run becomes the ghost</source>
      <translation>重新起跑；這次試跑會成為幽靈車</translation>
    </message>
    <message>
      <source>Start from a preset</source>
      <translation>從範本開始</translation>
    </message>
    <message>
      <source>Start no.</source>
      <translation>起跑編號</translation>
    </message>
    <message>
      <source>Start slots count from the left. Where there are lanes, the outer ones are longer.</source>
      <translation>起跑位由左往右編號。賽道有車道時，外側車道較長。</translation>
    </message>
    <message>
      <source>Start {number}: click to replay it</source>
      <translation>第 {number} 號起跑：按一下即可重播</translation>
    </message>
    <message>
      <source>Starts</source>
      <translation>起跑次數</translation>
    </message>
    <message>
      <source>Starts: {starts:,} · laps: {laps} · seed: {seed}</source>
      <translation>起跑次數：{starts:,} · 圈數：{laps} · 亂數種子：{seed}</translation>
    </message>
    <message>
      <source>Steady (linear)</source>
      <translation>等速 (linear)</translation>
    </message>
    <message>
      <source>Steel</source>
      <translation>鋼</translation>
    </message>
    <message>
      <source>Steel proxies that have a collider.</source>
      <translation>具有碰撞體的鋼製代理體。</translation>
    </message>
    <message>
      <source>Step Back</source>
      <translation>上一格</translation>
    </message>
    <message>
      <source>Step Forward</source>
      <translation>下一格</translation>
    </message>
    <message>
      <source>Step time, P50</source>
      <translation>步進時間 P50</translation>
    </message>
    <message>
      <source>Step time, P95</source>
      <translation>步進時間 P95</translation>
    </message>
    <message>
      <source>Sticks out of {rim} by {length}</source>
      <translation>超出 {rim} {length}</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>原廠車</translation>
    </message>
    <message>
      <source>Stock car: {name}</source>
      <translation>原廠車：{name}</translation>
    </message>
    <message>
      <source>Stock cars, mixed</source>
      <translation>原廠車混合</translation>
    </message>
    <message>
      <source>Stock {name} ({character})</source>
      <translation>原廠 {name}（{character}）</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop Following</source>
      <translation>停止追蹤</translation>
    </message>
    <message>
      <source>Stop Following the Model</source>
      <translation>停止追蹤模型</translation>
    </message>
    <message>
      <source>Stored edits</source>
      <translation>已儲存的編輯</translation>
    </message>
    <message>
      <source>Straight</source>
      <translation>直線道</translation>
    </message>
    <message>
      <source>Straight spokes</source>
      <translation>直輻條</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>強度</translation>
    </message>
    <message>
      <source>Strength, MPa</source>
      <translation>強度 (MPa)</translation>
    </message>
    <message>
      <source>Strict</source>
      <translation>嚴格</translation>
    </message>
    <message>
      <source>Stuck</source>
      <translation>卡住</translation>
    </message>
    <message>
      <source>Studies</source>
      <translation>研究檔</translation>
    </message>
    <message>
      <source>Subtract</source>
      <translation>差集</translation>
    </message>
    <message>
      <source>Subtracting negative volumes</source>
      <translation>正在扣除負體積</translation>
    </message>
    <message>
      <source>Surface area</source>
      <translation>表面積</translation>
    </message>
    <message>
      <source>Swaps the body's nose and tail, and fits it again</source>
      <translation>對調車殼的車頭與車尾，再重新對齊</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>參數掃描</translation>
    </message>
    <message>
      <source>Swept Volume</source>
      <translation>掃掠體積</translation>
    </message>
    <message>
      <source>Swept spokes</source>
      <translation>旋風輻條</translation>
    </message>
    <message>
      <source>Swept volume ({volume})</source>
      <translation>掃掠體積（{volume}）</translation>
    </message>
    <message>
      <source>Swerve left</source>
      <translation>向左閃避</translation>
    </message>
    <message>
      <source>Swerve right</source>
      <translation>向右閃避</translation>
    </message>
    <message>
      <source>Swing</source>
      <translation>擺動方式</translation>
    </message>
    <message>
      <source>Switch off: {edit}</source>
      <translation>停用：{edit}</translation>
    </message>
    <message>
      <source>Switch on: {edit}</source>
      <translation>啟用：{edit}</translation>
    </message>
    <message>
      <source>Take Off</source>
      <translation>拆下</translation>
    </message>
    <message>
      <source>Take a car on a test drive</source>
      <translation>讓車輛上賽道試跑</translation>
    </message>
    <message>
      <source>Take the unmatched names for colours</source>
      <translation>將對應不到的名稱視為顏色</translation>
    </message>
    <message>
      <source>Target force</source>
      <translation>目標力</translation>
    </message>
    <message>
      <source>Target share of weight</source>
      <translation>目標佔車重比例</translation>
    </message>
    <message>
      <source>Target speed</source>
      <translation>目標速度</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>溫度</translation>
    </message>
    <message>
      <source>Temperature (°C)</source>
      <translation>溫度 (°C)</translation>
    </message>
    <message>
      <source>Test Drive</source>
      <translation>試跑</translation>
    </message>
    <message>
      <source>Test Drive on This Track</source>
      <translation>在這條賽道試跑</translation>
    </message>
    <message>
      <source>Test Drive with These Coefficients</source>
      <translation>以這組常數試跑</translation>
    </message>
    <message>
      <source>That makes {cells:,} results from {runs:,} runs, and the limits are {most_cells:,} and {most_runs:,}. Use fewer values, tracks or starts.</source>
      <translation>這樣會有 {cells:,} 組結果、{runs:,} 次試跑，上限分別是 {most_cells:,} 與 {most_runs:,}。請減少數值、賽道或起跑次數。</translation>
    </message>
    <message>
      <source>The 3D view is empty because OpenGL 2.1 is not available here. All figures still work. To see the model, install a graphics driver, or save a picture with the command: open4wd render</source>
      <translation>這台電腦無法使用 OpenGL 2.1，所以 3D 視圖是空的，但所有數值仍可正常使用。若要看到模型，請安裝顯示卡驅動程式，或用這個指令存成圖片：open4wd render</translation>
    </message>
    <message>
      <source>The Game's Convex Pieces</source>
      <translation>遊戲的凸塊</translation>
    </message>
    <message>
      <source>The STEP converter failed ({reason})</source>
      <translation>STEP 轉換程式執行失敗（{reason}）</translation>
    </message>
    <message>
      <source>The add-on is installed in Blender {version}.</source>
      <translation>附加元件已安裝到 Blender {version}。</translation>
    </message>
    <message>
      <source>The aero profile has no “format”</source>
      <translation>空力設定檔缺少「format」</translation>
    </message>
    <message>
      <source>The aero profile's {key} is {found}</source>
      <translation>空力設定檔的 {key} 是 {found}</translation>
    </message>
    <message>
      <source>The aim</source>
      <translation>目標</translation>
    </message>
    <message>
      <source>The allocation_pct shares in skill_slots add up to {total}; the limit is 100.</source>
      <translation>skill_slots 的 allocation_pct 合計為 {total}，上限為 100。</translation>
    </message>
    <message>
      <source>The answer sits on a steep bend: a small change of drag, body or car changes much.</source>
      <translation>答案位於曲線的陡峭處：阻力、車殼或車輛稍有改變，結果就差很多。</translation>
    </message>
    <message>
      <source>The area of the silhouette seen from the front. Drag grows in step with it.</source>
      <translation>從正前方看到的輪廓面積。阻力與它成正比。</translation>
    </message>
    <message>
      <source>The area that the air meets from each of six sides, with an arrow at each centre of pressure</source>
      <translation>六個方向的迎風面積，箭頭指向各自的壓力中心</translation>
    </message>
    <message>
      <source>The autosave cannot be read</source>
      <translation>無法讀取自動儲存檔</translation>
    </message>
    <message>
      <source>The axle is right, but no node is round to within {tolerance_m}, so the wheel collides as a hull and will bump. For a rolling cylinder, give the tread more sides or more lugs.</source>
      <translation>輪軸正確，但沒有任何節點的圓度在 {tolerance_m} 以內，因此輪子以凸包碰撞，滾動時會顛簸。若要成為滾動圓柱，請增加胎面的邊數或胎塊數。</translation>
    </message>
    <message>
      <source>The axle of {node} is {tilt_deg} from level. Keep it within {limit_deg}.</source>
      <translation>{node} 的輪軸偏離水平 {tilt_deg}。請保持在 {limit_deg} 以內。</translation>
    </message>
    <message>
      <source>The axle was found along {axis}.</source>
      <translation>已找到輪軸，方向沿 {axis} 軸。</translation>
    </message>
    <message>
      <source>The axle was found {tilt_deg} from {axis}. The model stays as it is.</source>
      <translation>已找到輪軸，與 {axis} 軸夾 {tilt_deg}。模型維持原樣。</translation>
    </message>
    <message>
      <source>The baseline has this file, but it is gone.</source>
      <translation>基準中有這個檔案，但現在不見了。</translation>
    </message>
    <message>
      <source>The body lies {height_m} above or below its place on the mounts, {sideways_m} to the side and {lengthways_m} ahead or behind. It would sit that far off the car.</source>
      <translation>車殼相對於掛點上下偏移 {height_m}、左右偏移 {sideways_m}、前後偏移 {lengthways_m}。裝上車後也會偏離這麼遠。</translation>
    </message>
    <message>
      <source>The body lies {sideways_m} to the side of its mounts and {lengthways_m} ahead or behind, as on a print plate. It would sit that far off the car.</source>
      <translation>車殼相對於掛點左右偏移 {sideways_m}、前後偏移 {lengthways_m}，像是還放在列印板上。裝上車後也會偏離這麼遠。</translation>
    </message>
    <message>
      <source>The body weighs {mass_g}, where a stock body weighs 11 to 17 g. Make it a thin shell of a light material (--shell 0.8).</source>
      <translation>車殼重 {mass_g}，而內建車殼只有 11 至 17 g。請以輕的材質把它製作成薄殼（--shell 0.8）。</translation>
    </message>
    <message>
      <source>The body's silhouette, seen from the front.</source>
      <translation>從正前方看到的車殼輪廓面積。</translation>
    </message>
    <message>
      <source>The body's {mount} misses the chassis's by {gap_m}. The front mount places the body.</source>
      <translation>車殼的 {mount} 與底盤的相差 {gap_m}。車殼位置以前方掛點為準。</translation>
    </message>
    <message>
      <source>The borders of holes, which make a node's mass an estimate</source>
      <translation>破洞的邊界；有破洞時，節點的質量只是估計值</translation>
    </message>
    <message>
      <source>The box {node}, {size} m, reaches {beyond} m outside the track's bounds. Shrink it, or extend the ground.</source>
      <translation>方塊 {node}（{size} m）超出賽道範圍 {beyond} m。請縮小它，或擴大地面。</translation>
    </message>
    <message>
      <source>The builtin's id, or the file's path in the folder</source>
      <translation>內建資產的 ID，或檔案在資料夾中的路徑</translation>
    </message>
    <message>
      <source>The bullet {node} needs a material of its own.</source>
      <translation>子彈 {node} 必須有自己的材質。</translation>
    </message>
    <message>
      <source>The capacity divided by the output.</source>
      <translation>容量除以輸出功率。</translation>
    </message>
    <message>
      <source>The car coasts, so that drag shows</source>
      <translation>讓車輛滑行，以觀察阻力</translation>
    </message>
    <message>
      <source>The car has no usable chassis, so no part can be placed</source>
      <translation>這輛車沒有可用的底盤，因此無法放置任何零件</translation>
    </message>
    <message>
      <source>The car in Vehicle</source>
      <translation>「車輛」分頁的車</translation>
    </message>
    <message>
      <source>The car is {extent_m} high: {excess_m} over the limit of {limit_m}.</source>
      <translation>車高 {extent_m}，比上限 {limit_m} 多出 {excess_m}。</translation>
    </message>
    <message>
      <source>The car is {extent_m} long: {excess_m} over the limit of {limit_m}.</source>
      <translation>車長 {extent_m}，比上限 {limit_m} 多出 {excess_m}。</translation>
    </message>
    <message>
      <source>The car is {extent_m} wide: {excess_m} over the limit of {limit_m}.</source>
      <translation>車寬 {extent_m}，比上限 {limit_m} 多出 {excess_m}。</translation>
    </message>
    <message>
      <source>The car never finishes, even without aero. Choose another car or other tracks.</source>
      <translation>即使沒有空力，這輛車也從未完賽。請換一輛車或其他賽道。</translation>
    </message>
    <message>
      <source>The car now uses {name}, which you saved from Part.</source>
      <translation>車輛已改用你在「零件」分頁儲存的 {name}。</translation>
    </message>
    <message>
      <source>The car shows {name} as it is in Part, with changes that are not saved.</source>
      <translation>車上的 {name} 是「零件」分頁中的版本，含有尚未儲存的變更。</translation>
    </message>
    <message>
      <source>The car weighs {mass_g}, and may weigh at most {limit_g}.</source>
      <translation>車重 {mass_g}，不得超過 {limit_g}。</translation>
    </message>
    <message>
      <source>The car weighs {mass_g}, and must weigh at least {limit_g}.</source>
      <translation>車重 {mass_g}，至少須達 {limit_g}。</translation>
    </message>
    <message>
      <source>The catalogue does not list this file.</source>
      <translation>目錄檔中沒有這個檔案。</translation>
    </message>
    <message>
      <source>The catalogue lists this file under another name, {other}.</source>
      <translation>目錄檔以另一個名稱 {other} 列出此檔案。</translation>
    </message>
    <message>
      <source>The catalogue lists {name}, but the folder has no such file.</source>
      <translation>目錄檔列有 {name}，但資料夾中沒有這個檔案。</translation>
    </message>
    <message>
      <source>The centre of mass above the ground. The lower it is, the harder the car is to tip over.</source>
      <translation>質心距離地面的高度。越低越不容易翻車。</translation>
    </message>
    <message>
      <source>The charge that is left.</source>
      <translation>剩餘電量。</translation>
    </message>
    <message>
      <source>The chassis weighs {mass_g}; it must weigh at least {limit_g}.</source>
      <translation>底盤重 {mass_g}，至少須有 {limit_g}。</translation>
    </message>
    <message>
      <source>The chassis's least principal inertia is {inertia_kg_m2}; it needs {limit_kg_m2}.</source>
      <translation>底盤最小的主轉動慣量為 {inertia_kg_m2}，至少須有 {limit_kg_m2}。</translation>
    </message>
    <message>
      <source>The checkpoint {node} is a mesh. The game needs an empty, scaled to the box's size.</source>
      <translation>檢查點 {node} 是網格。遊戲需要空物件，並以縮放表示方塊大小。</translation>
    </message>
    <message>
      <source>The checkpoint {node} measures {size} m, and the game allows {limit} m, a tenth of the track. Scale it down.</source>
      <translation>檢查點 {node} 的大小為 {size} m，遊戲最多允許 {limit} m，即賽道的十分之一。請將它縮小。</translation>
    </message>
    <message>
      <source>The checkpoint {node} measures {size} m, and the game needs at least {limit} m. Its scale is its full size.</source>
      <translation>檢查點 {node} 的大小為 {size} m，遊戲要求至少 {limit} m。縮放值即為完整尺寸。</translation>
    </message>
    <message>
      <source>The chip gives {allocation}% to a weapon, and none is fitted.</source>
      <translation>晶片將 {allocation}% 分配給武器，但車上沒有安裝武器。</translation>
    </message>
    <message>
      <source>The chosen car has no usable chassis.</source>
      <translation>所選的車沒有可用的底盤。</translation>
    </message>
    <message>
      <source>The chosen part leaves whole: colliders, hinge and mass</source>
      <translation>所選零件整個脫離，包括碰撞體、旋轉軸與質量</translation>
    </message>
    <message>
      <source>The cluster at {address} has had no worker for {seconds} s. Start one, and try again.</source>
      <translation>位於 {address} 的叢集已有 {seconds} 秒沒有工作程序。請啟動一個後再試。</translation>
    </message>
    <message>
      <source>The colliders of a part this large or this divided</source>
      <translation>這麼大或節點這麼多的零件的碰撞體</translation>
    </message>
    <message>
      <source>The compressed data in {place:.200} is damaged</source>
      <translation>{place:.200} 中的壓縮資料已損毀</translation>
    </message>
    <message>
      <source>The confirmation</source>
      <translation>確認</translation>
    </message>
    <message>
      <source>The contents of the game's own marker</source>
      <translation>遊戲自有標記的內容</translation>
    </message>
    <message>
      <source>The copies would have {count} triangles, and the game takes {most}. Make fewer.</source>
      <translation>這些複本共會有 {count} 個三角形，而遊戲上限是 {most}。請減少份數。</translation>
    </message>
    <message>
      <source>The course is too long to build past piece {count}. Remove or shorten some pieces.</source>
      <translation>賽道太長，路段 {count} 之後無法建立。請移除或縮短一些路段。</translation>
    </message>
    <message>
      <source>The cylinders and hulls that the game collides with, as they are baked</source>
      <translation>遊戲實際用來碰撞的圓柱與凸包，與烘焙結果相同</translation>
    </message>
    <message>
      <source>The declaration {place} has a value of the wrong kind: {value:.60}. Correct it in the file's extras.</source>
      <translation>宣告 {place} 的值型別不對：{value:.60}。請在檔案的 extras 中更正。</translation>
    </message>
    <message>
      <source>The declaration {place} must be a list, not {value:.60}</source>
      <translation>宣告 {place} 必須是清單，不能是 {value:.60}</translation>
    </message>
    <message>
      <source>The declaration {place} must be a number, not {value:.60}</source>
      <translation>宣告 {place} 必須是數字，不能是 {value:.60}</translation>
    </message>
    <message>
      <source>The declaration {place} must be an object, not {value:.60}</source>
      <translation>宣告 {place} 必須是物件，不能是 {value:.60}</translation>
    </message>
    <message>
      <source>The declaration {place} must be text, not {value:.60}</source>
      <translation>宣告 {place} 必須是文字，不能是 {value:.60}</translation>
    </message>
    <message>
      <source>The declaration {place} must be true or false, not {value:.60}</source>
      <translation>宣告 {place} 必須是 true 或 false，不能是 {value:.60}</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>詳細資料記錄於 {path}</translation>
    </message>
    <message>
      <source>The diameter of the hole for the axle.</source>
      <translation>輪軸穿過的孔徑。</translation>
    </message>
    <message>
      <source>The disk is full</source>
      <translation>磁碟已滿</translation>
    </message>
    <message>
      <source>The disk is full, so nothing was written</source>
      <translation>磁碟已滿，因此未寫入任何內容</translation>
    </message>
    <message>
      <source>The distance between two points of the model</source>
      <translation>模型上兩點之間的距離</translation>
    </message>
    <message>
      <source>The distance from the centre of mass to the axle. An unbalanced wheel shakes the car.</source>
      <translation>質心到輪軸的距離。不平衡的輪子會讓車輛抖動。</translation>
    </message>
    <message>
      <source>The drag of all axes together, and its share of the weight.</source>
      <translation>各軸阻力的合力，以及佔車重的比例。</translation>
    </message>
    <message>
      <source>The editor could not bake this. Its window says why.</source>
      <translation>編輯器無法烘焙這個模型，原因請見編輯器視窗。</translation>
    </message>
    <message>
      <source>The editor stopped with unsaved changes to {name}. They were kept at {time}.</source>
      <translation>編輯器上次中止時，{name} 有未儲存的變更，已於 {time} 保留下來。</translation>
    </message>
    <message>
      <source>The empty that it turns about. Select it in the view to move it.</source>
      <translation>作為轉動中心的空物件。在視圖中選取即可移動。</translation>
    </message>
    <message>
      <source>The empty {node} is mirrored. Remove the negative scale from it and from its parents.</source>
      <translation>空物件 {node} 被鏡射了。請移除它與其父節點的負縮放。</translation>
    </message>
    <message>
      <source>The engine's time for one frame. Half of all frames are under P50.</source>
      <translation>引擎計算一個影格所花的時間。半數影格低於 P50。</translation>
    </message>
    <message>
      <source>The evidence</source>
      <translation>證據</translation>
    </message>
    <message>
      <source>The fatigue of the most worn tire, which breaks at 100%. Sliding wears far more than rolling.</source>
      <translation>磨耗最嚴重的輪胎的疲勞值，達 100% 即損壞。打滑的磨耗遠大於滾動。</translation>
    </message>
    <message>
      <source>The figures below all follow from it.</source>
      <translation>以下數值都由體積推得。</translation>
    </message>
    <message>
      <source>The file has no physics manifest, so it is not baked. Run: {command}</source>
      <translation>檔案沒有物理清單，尚未烘焙。請執行：{command}</translation>
    </message>
    <message>
      <source>The file has open4wd_version {version}, not {current}. It is baked afresh from its geometry and declarations.</source>
      <translation>檔案的 open4wd_version 是 {version}，不是 {current}。已依其幾何與宣告重新烘焙。</translation>
    </message>
    <message>
      <source>The file has open4wd_version {version}, which is not the game's. Export it for the game from here (open4wd export --for game).</source>
      <translation>檔案的 open4wd_version 是 {version}，與遊戲的版本不同。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>The file has other physics or declarations than the one that the catalogue lists.</source>
      <translation>此檔案的物理特性或宣告與目錄檔所列的不同。</translation>
    </message>
    <message>
      <source>The file has other physics than the one that the catalogue lists.</source>
      <translation>此檔案的物理特性與目錄檔所列的不同。</translation>
    </message>
    <message>
      <source>The file has the physics of the one that the catalogue lists, but differs in looks or other data.</source>
      <translation>此檔案的物理特性與目錄檔所列的相同，但外觀或其他資料不同。</translation>
    </message>
    <message>
      <source>The file has {count} triangles, and the game takes {limit}. Reduce it.</source>
      <translation>檔案有 {count} 個三角形，遊戲上限為 {limit}。請簡化模型。</translation>
    </message>
    <message>
      <source>The file has {used} bytes, and the budget allows {limit}.</source>
      <translation>檔案有 {used} 位元組，預算只允許 {limit}。</translation>
    </message>
    <message>
      <source>The file is cut short</source>
      <translation>檔案不完整</translation>
    </message>
    <message>
      <source>The file is empty</source>
      <translation>檔案是空的</translation>
    </message>
    <message>
      <source>The file is in centimetres</source>
      <translation>檔案單位是公分</translation>
    </message>
    <message>
      <source>The file is in inches</source>
      <translation>檔案單位是英寸</translation>
    </message>
    <message>
      <source>The file is in metres</source>
      <translation>檔案單位是公尺</translation>
    </message>
    <message>
      <source>The file is in millimetres</source>
      <translation>檔案單位是公釐</translation>
    </message>
    <message>
      <source>The file is marked both as baked and as editable (open4wd_editor).</source>
      <translation>檔案同時標記為已烘焙與可編輯（open4wd_editor）。</translation>
    </message>
    <message>
      <source>The file is not Unicode, and was read as {encoding}. If a name looks wrong, choose another in Import Settings (or with --encoding).</source>
      <translation>檔案不是 Unicode，已用 {encoding} 讀入。若名稱有誤，請在「匯入設定」中改選其他編碼（或用 --encoding）。</translation>
    </message>
    <message>
      <source>The file is stale: baker revision {stored} made it, and this is {rebuilt}. Run: {command}</source>
      <translation>檔案已過期：它由烘焙器修訂版 {stored} 產生，目前為 {rebuilt}。請執行：{command}</translation>
    </message>
    <message>
      <source>The file is the one listed, but the catalogue has the wrong {field} for it.</source>
      <translation>檔案正確，但目錄檔記載的 {field} 有誤。</translation>
    </message>
    <message>
      <source>The file is {count} MiB, and the game takes {limit} MiB. Shrink its textures or reduce it.</source>
      <translation>檔案有 {count} MiB，遊戲上限為 {limit} MiB。請縮小貼圖或簡化模型。</translation>
    </message>
    <message>
      <source>The file lacks the mounts {mounts}.</source>
      <translation>檔案缺少掛點 {mounts}。</translation>
    </message>
    <message>
      <source>The file or its folder is read-only, or in use, so nothing was written</source>
      <translation>檔案或其資料夾是唯讀的，或正在使用中，因此未寫入任何內容</translation>
    </message>
    <message>
      <source>The file refers to {file}, and the game takes one self-contained GLB. Export it for the game from here (open4wd export --for game).</source>
      <translation>檔案參照了 {file}，而遊戲只接受內含所有資料的單一 GLB。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>The file refers to {uri}, but a baked asset must hold all its data. Run: {command}</source>
      <translation>檔案參照了 {uri}，但烘焙資產必須內含所有資料。請執行：{command}</translation>
    </message>
    <message>
      <source>The file to append cannot be read. {problem}</source>
      <translation>無法讀取要附加的檔案。{problem}</translation>
    </message>
    <message>
      <source>The file to upload: turned onto the game's axle, cleaned and checked</source>
      <translation>用來上傳的檔案：已轉到遊戲的輪軸方向，並經過清理與檢查</translation>
    </message>
    <message>
      <source>The file weighs {mass_g}, but the catalogue has {listed_g}: {change_g} apart.</source>
      <translation>檔案的質量是 {mass_g}，但目錄檔記載 {listed_g}，相差 {change_g}。</translation>
    </message>
    <message>
      <source>The file's JSON has {count} entries, and the game takes {limit}. Join nodes, or remove large extras.</source>
      <translation>檔案的 JSON 有 {count} 個項目，遊戲上限為 {limit}。請合併節點，或移除過大的 extras。</translation>
    </message>
    <message>
      <source>The file's JSON is nested {count} deep, and the game takes {limit}. Flatten its extras.</source>
      <translation>檔案的 JSON 巢狀達 {count} 層，遊戲上限為 {limit} 層。請減少 extras 的層數。</translation>
    </message>
    <message>
      <source>The file's JSON is {count} MiB, and the game takes {limit} MiB. Remove large extras.</source>
      <translation>檔案的 JSON 有 {count} MiB，遊戲上限為 {limit} MiB。請移除過大的 extras。</translation>
    </message>
    <message>
      <source>The file's SHA-256, CID and extrasHash against the catalogue</source>
      <translation>檔案的 SHA-256、CID 與 extrasHash 是否與目錄檔相符</translation>
    </message>
    <message>
      <source>The file's default unit gives a plausible size, {size_m}, and was kept.</source>
      <translation>檔案的預設單位得出合理的尺寸 {size_m}，因此沿用。</translation>
    </message>
    <message>
      <source>The file's points, lines and curves are skipped: only faces have mass.</source>
      <translation>已略過檔案中的點、線與曲線：只有面才有質量。</translation>
    </message>
    <message>
      <source>The first that you tick is the baseline.</source>
      <translation>最先勾選的是基準。</translation>
    </message>
    <message>
      <source>The fixed base, the origin of the field, or the launcher.</source>
      <translation>固定的底座、磁場的原點，或發射器。</translation>
    </message>
    <message>
      <source>The fluid {node} is within {limit_m} of the part's bounding box, where other cars pass through it.</source>
      <translation>流體 {node} 距離零件邊界框不到 {limit_m}，其他車輛會從該處穿過。</translation>
    </message>
    <message>
      <source>The folder cannot be made ({reason})</source>
      <translation>無法建立資料夾（{reason}）</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>遊戲</translation>
    </message>
    <message>
      <source>The game finds {node} by its name, so it cannot be renamed.</source>
      <translation>遊戲依名稱尋找 {node}，無法重新命名。</translation>
    </message>
    <message>
      <source>The game fixes where this mount is.</source>
      <translation>這個掛點的位置由遊戲固定。</translation>
    </message>
    <message>
      <source>The game fixes where {node} is, so it cannot be moved.</source>
      <translation>{node} 的位置由遊戲固定，無法移動。</translation>
    </message>
    <message>
      <source>The game fixes which way {node} points, so it cannot be turned.</source>
      <translation>{node} 的方向由遊戲固定，無法旋轉。</translation>
    </message>
    <message>
      <source>The game keeps the name {name} for a mount or an axis.</source>
      <translation>{name} 是遊戲保留給掛點或作用軸的名稱。</translation>
    </message>
    <message>
      <source>The game makes a part of this type {size} at its longest.</source>
      <translation>遊戲會把這類零件的最長邊調整為 {size}。</translation>
    </message>
    <message>
      <source>The game puts no load on them, so only this keeps them from vanishing.</source>
      <translation>遊戲不計算它們的受力，只有這個限制能避免它們薄到消失。</translation>
    </message>
    <message>
      <source>The game requires {node}, so it cannot be deleted.</source>
      <translation>遊戲需要 {node}，無法刪除。</translation>
    </message>
    <message>
      <source>The game rescales a file that its own editor did not export. Scale it by the second factor there to get it back.</source>
      <translation>不是由遊戲編輯器匯出的檔案都會被縮放。在遊戲中以第二個倍率縮放即可還原。</translation>
    </message>
    <message>
      <source>The game rescales an upload to this size, and its mass by the cube</source>
      <translation>遊戲會把上傳的檔案縮放成這個尺寸，質量隨縮放比例的三次方改變</translation>
    </message>
    <message>
      <source>The game rescales it by {scale}, from {from_m} to {to_m}. Scale it by {undo} there to get it back.</source>
      <translation>遊戲會將它縮放 {scale} 倍，從 {from_m} 變成 {to_m}。在遊戲中縮放 {undo} 倍即可還原。</translation>
    </message>
    <message>
      <source>The game rescales it by {scale}, from {from} m to {to} m. Scale it by {undo} there to get it back.</source>
      <translation>遊戲會將它縮放 {scale} 倍，從 {from} m 變成 {to} m。在遊戲中縮放 {undo} 倍即可還原。</translation>
    </message>
    <message>
      <source>The game simplifies these {count} triangles to {limit} triangles and vertices, which changes the mass a little.</source>
      <translation>遊戲會把這 {count} 個三角形簡化到三角形與頂點各 {limit} 個以內，質量會因此略有改變。</translation>
    </message>
    <message>
      <source>The game turns a wheel about X, which is {tilt_deg} off this wheel's axle. Export it for the game from here (open4wd export --for game).</source>
      <translation>遊戲讓輪子繞 X 軸轉動，與這個輪子的輪軸相差 {tilt_deg}。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>The game turns a wheel about the centre of its box, which is {offset_m} off this wheel's axle, so it will wobble by that much. An outline with an even number of sides or lugs keeps the box centred.</source>
      <translation>遊戲讓輪子繞邊界框中心轉動，該點偏離輪軸 {offset_m}，輪子會因此偏擺同樣的距離。外形的邊數或胎塊數為偶數時，邊界框才會置中。</translation>
    </message>
    <message>
      <source>The game would read {read_g} where the editor shows {shown_g}, before any rescaling, since it does not see the same materials or triangles. Export it for the game from here (open4wd export --for game).</source>
      <translation>縮放之前，編輯器顯示 {shown_g}，遊戲卻會讀成 {read_g}，因為它看到的材質或三角形不同。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>The game would refuse this car: {reason}</source>
      <translation>遊戲會拒收這輛車：{reason}</translation>
    </message>
    <message>
      <source>The game would refuse this file. Export it anyway?</source>
      <translation>遊戲會拒收這個檔案。仍要匯出嗎？</translation>
    </message>
    <message>
      <source>The game would refuse {variant}: {codes}.</source>
      <translation>遊戲會拒收 {variant}：{codes}。</translation>
    </message>
    <message>
      <source>The game would take this file, but baking has warnings. Export it anyway?</source>
      <translation>遊戲會接受這個檔案，但烘焙時有警告。仍要匯出嗎？</translation>
    </message>
    <message>
      <source>The game's figures are from its own cars and patched engine; its times are for eight cars.</source>
      <translation>遊戲的數值來自它自己的車與修改過的引擎；時間是以八輛車測量的。</translation>
    </message>
    <message>
      <source>The game's mount template</source>
      <translation>遊戲的掛點範本</translation>
    </message>
    <message>
      <source>The game's own cutting into pieces</source>
      <translation>遊戲自己切出的凸塊</translation>
    </message>
    <message>
      <source>The game's tracks are one road, 4 to 5 m wide.</source>
      <translation>遊戲的賽道是一條寬 4 至 5 m 的路。</translation>
    </message>
    <message>
      <source>The geometry of {node} is not in the file's binary chunk. Export it for the game from here (open4wd export --for game).</source>
      <translation>{node} 的幾何不在檔案的二進位區塊中。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>The hash of the physics manifest. Parts with the same digest behave alike.</source>
      <translation>物理清單的雜湊值。摘要值相同的零件，物理行為也相同。</translation>
    </message>
    <message>
      <source>The heat that the exposed surface sheds for each degree above the air.</source>
      <translation>溫度每高於空氣一度，外露表面所散去的熱。</translation>
    </message>
    <message>
      <source>The heat that warms the part by one degree. Enclosed nodes count too.</source>
      <translation>讓零件升溫一度所需的熱量。被包覆的節點也計算在內。</translation>
    </message>
    <message>
      <source>The heaviest part ({heavy_slot}, {heavy_g}) is over {limit} times the lightest ({slot}, {light_g}).</source>
      <translation>最重的零件（{heavy_slot}，{heavy_g}）超過最輕零件（{slot}，{light_g}）的 {limit} 倍。</translation>
    </message>
    <message>
      <source>The indices of {node} do not make whole triangles of its vertices. Export it again from your modelling program.</source>
      <translation>{node} 的索引無法以其頂點組成完整的三角形。請從建模軟體重新匯出。</translation>
    </message>
    <message>
      <source>The inertia about the part's three natural axes of spin, lowest first.</source>
      <translation>繞零件三個主軸的轉動慣量，由小到大排列。</translation>
    </message>
    <message>
      <source>The inertia tensor about the centre of mass, in the part's axes.</source>
      <translation>繞質心的轉動慣量張量，以零件的座標軸表示。</translation>
    </message>
    <message>
      <source>The inertia went from {before_kg_m2} to {after_kg_m2}: by {found_share}, and the budget allows {limit_share}.</source>
      <translation>轉動慣量從 {before_kg_m2} 變為 {after_kg_m2}，相差 {found_share}，而預算只允許 {limit_share}。</translation>
    </message>
    <message>
      <source>The key “{key:.70}” is unknown; the nearest known one is “{nearest}”</source>
      <translation>無法辨識鍵「{key:.70}」；最接近的是「{nearest}」</translation>
    </message>
    <message>
      <source>The key “{key}” is given twice</source>
      <translation>鍵「{key}」出現了兩次</translation>
    </message>
    <message>
      <source>The keys [ and ] change it too</source>
      <translation>也可以按 [ 和 ] 調整</translation>
    </message>
    <message>
      <source>The last good model stays on screen until the next export. {problem}</source>
      <translation>畫面保留最後一個正常的模型，直到下次匯出。{problem}</translation>
    </message>
    <message>
      <source>The last piece ends {height_m} above or below the start, and the way back is too short to make that up. Add a slope, or end farther from the start.</source>
      <translation>最後一個路段與起點的高度差為 {height_m}，接回起點的路太短，無法補足。請加入坡道，或讓終點離起點遠一些。</translation>
    </message>
    <message>
      <source>The latest change in mass</source>
      <translation>最近一次的質量變化</translation>
    </message>
    <message>
      <source>The launcher has {count} bullets; the limit is {limit}.</source>
      <translation>發射器有 {count} 發子彈，上限為 {limit} 發。</translation>
    </message>
    <message>
      <source>The launcher {node} has no bullets. Make each bullet a child of it.</source>
      <translation>發射器 {node} 沒有子彈。請將每發子彈設為它的子節點。</translation>
    </message>
    <message>
      <source>The least room between this part and the rest of the car, with the wheels turning.</source>
      <translation>輪子轉動時，這個零件與車上其他部分之間的最小間隙。</translation>
    </message>
    <message>
      <source>The least spread is above the most, or above the ceiling. Change one of them.</source>
      <translation>「差距至少」高於「差距至多」或單一條件上限。請修改其中之一。</translation>
    </message>
    <message>
      <source>The lesser of the motor's input and the battery's output.</source>
      <translation>馬達輸入功率與電池輸出功率中較小者。</translation>
    </message>
    <message>
      <source>The limits keep this wheel's diameter. Change any of them, and search.</source>
      <translation>目前的限制會保留這個輪子的直徑。可以修改任一項，再搜尋。</translation>
    </message>
    <message>
      <source>The link to Blender has ended. This copy has no UVs or textures.</source>
      <translation>與 Blender 的連線已結束。這份複本沒有 UV 與貼圖。</translation>
    </message>
    <message>
      <source>The list of materials names {name}, but the model has no such node.</source>
      <translation>材質清單列出了 {name}，但模型中沒有這個節點。</translation>
    </message>
    <message>
      <source>The loadout's key {key} names no slot, so it is ignored. The nearest is {nearest}.</source>
      <translation>配裝檔中的鍵 {key} 不對應任何欄位，已略過。最接近的是 {nearest}。</translation>
    </message>
    <message>
      <source>The longest edge and the mass, once the game has rescaled the file to its standard size.</source>
      <translation>遊戲將檔案縮放到標準尺寸後的最長邊與質量。</translation>
    </message>
    <message>
      <source>The longest edge is {used_m}, which is {excess_m} over the budget of {limit_m}.</source>
      <translation>最長邊為 {used_m}，比預算 {limit_m} 多出 {excess_m}。</translation>
    </message>
    <message>
      <source>The longest edge is {used_m}, which is {excess_m} under the floor of {limit_m}.</source>
      <translation>最長邊為 {used_m}，比下限 {limit_m} 短 {excess_m}。</translation>
    </message>
    <message>
      <source>The mass is {used_g}, which is {excess_g} over the budget of {limit_g}.</source>
      <translation>質量為 {used_g}，比預算 {limit_g} 多出 {excess_g}。</translation>
    </message>
    <message>
      <source>The mass is {used_g}, which is {excess_g} under the floor of {limit_g}.</source>
      <translation>質量為 {used_g}，比下限 {limit_g} 少 {excess_g}。</translation>
    </message>
    <message>
      <source>The mass of {names} may be over 1% off, as no finer mesh could be made. Export these parts as a fine STL instead.</source>
      <translation>無法產生更細的網格，{names} 的質量誤差可能超過 1%。請改將這些零件匯出為精細的 STL。</translation>
    </message>
    <message>
      <source>The mass went from {before_g} to {after_g}: by {found_share}, and the budget allows {limit_share}.</source>
      <translation>質量從 {before_g} 變為 {after_g}，相差 {found_share}，而預算只允許 {limit_share}。</translation>
    </message>
    <message>
      <source>The material file {file} is not in the model's folder, so its colours are left out.</source>
      <translation>材質檔 {file} 不在模型的資料夾內，因此略過其中的顏色。</translation>
    </message>
    <message>
      <source>The material {found} of {node} is not one of the game's. Choose another.</source>
      <translation>{node} 的材質 {found} 不是遊戲中的材質。請改選其他材質。</translation>
    </message>
    <message>
      <source>The materials of {node} are painted on the same solid, and its faces alone have no volume.</source>
      <translation>{node} 的各種材質塗在同一個實體上，單獨的面沒有體積。</translation>
    </message>
    <message>
      <source>The mesh that the game simplifies this one to</source>
      <translation>遊戲簡化後的網格</translation>
    </message>
    <message>
      <source>The model has changed, and is not followed yet. Reload it first.</source>
      <translation>模型已變更，但尚未同步。請先重新載入。</translation>
    </message>
    <message>
      <source>The model has no node named {node}.</source>
      <translation>模型中沒有名為 {node} 的節點。</translation>
    </message>
    <message>
      <source>The model has no triangles in its scene. Export it with at least one mesh.</source>
      <translation>模型的場景中沒有三角形。匯出時請至少包含一個網格。</translation>
    </message>
    <message>
      <source>The model has no vertex under this stroke.</source>
      <translation>這一筆畫下方沒有模型的頂點。</translation>
    </message>
    <message>
      <source>The model holds more than one wheel, as a print plate does. Pick one in Import Settings. If they are one node, use Split by Shell and delete the others.</source>
      <translation>模型裡不只一個輪子，像是排在列印平台上。請在「匯入設定」挑一個。如果它們是同一個節點，請用「依殼體分割」再刪除其餘的。</translation>
    </message>
    <message>
      <source>The model is taller than it is long, and seems to stand on end. Turn its nose to −Z in Import Settings (or use --nose auto).</source>
      <translation>模型的高度大於長度，似乎是直立的。請在「匯入設定」中把車頭轉向 −Z（或用 --nose auto）。</translation>
    </message>
    <message>
      <source>The model is wider than it is long, and seems to lie sideways. Turn its nose to −Z in Import Settings (or use --nose auto).</source>
      <translation>模型的寬度大於長度，似乎是橫放的。請在「匯入設定」中把車頭轉向 −Z（或用 --nose auto）。</translation>
    </message>
    <message>
      <source>The model is {size_m} across, and a part of this type is about {standard_m}. Scale it to that size (use --fit {fit}).</source>
      <translation>模型的最長邊是 {size_m}，而這類零件約為 {standard_m}。請縮放到這個尺寸（使用 --fit {fit}）。</translation>
    </message>
    <message>
      <source>The model is {size_m} across. Change Unit sets the scene's Unit Scale to make it the usual {standard_m}.</source>
      <translation>模型的最長邊是 {size_m}。「變更單位」會調整場景的單位縮放，使它成為常見的 {standard_m}。</translation>
    </message>
    <message>
      <source>The model is {size_m} across. Change Unit sets the scene's Unit Scale to make it {likely_size_m}.</source>
      <translation>模型的最長邊是 {size_m}。「變更單位」會調整場景的單位縮放，使它成為 {likely_size_m}。</translation>
    </message>
    <message>
      <source>The model is {size_m} across. Its unit is probably centimetres (cm), which makes it {likely_size_m} (use --unit cm, or --fit {fit} for the standard size).</source>
      <translation>模型的最長邊是 {size_m}。它的單位可能是公分 (cm)，那樣就是 {likely_size_m}（請用 --unit cm，或用 --fit {fit} 縮放到標準尺寸）。</translation>
    </message>
    <message>
      <source>The model is {size_m} across. Its unit is probably inches (in), which makes it {likely_size_m} (use --unit in, or --fit {fit} for the standard size).</source>
      <translation>模型的最長邊是 {size_m}。它的單位可能是英寸 (in)，那樣就是 {likely_size_m}（請用 --unit in，或用 --fit {fit} 縮放到標準尺寸）。</translation>
    </message>
    <message>
      <source>The model is {size_m} across. Its unit is probably metres (m), which makes it {likely_size_m} (use --unit m, or --fit {fit} for the standard size).</source>
      <translation>模型的最長邊是 {size_m}。它的單位可能是公尺 (m)，那樣就是 {likely_size_m}（請用 --unit m，或用 --fit {fit} 縮放到標準尺寸）。</translation>
    </message>
    <message>
      <source>The model is {size_m} across. Its unit is probably millimetres (mm), which makes it {likely_size_m} (use --unit mm, or --fit {fit} for the standard size).</source>
      <translation>模型的最長邊是 {size_m}。它的單位可能是公釐 (mm)，那樣就是 {likely_size_m}（請用 --unit mm，或用 --fit {fit} 縮放到標準尺寸）。</translation>
    </message>
    <message>
      <source>The model no longer has the fault that this mended.</source>
      <translation>這項修正所處理的問題，模型中已經沒有了。</translation>
    </message>
    <message>
      <source>The model seems to lie on its side. Turn its roof to +Y in Import Settings (or use --nose auto).</source>
      <translation>模型似乎是側躺的。請在「匯入設定」中把車頂轉向 +Y（或用 --nose auto）。</translation>
    </message>
    <message>
      <source>The model would be {as_read_m} across, and no unit gives a plausible size. It was scaled to the standard {size_m}.</source>
      <translation>模型的最長邊原本會是 {as_read_m}，而且沒有任何單位能得出合理的尺寸，已縮放到標準的 {size_m}。</translation>
    </message>
    <message>
      <source>The model would be {as_read_m} across, so it was read in {unit}, which makes it {size_m}.</source>
      <translation>模型的最長邊原本會是 {as_read_m}，因此改以 {unit} 讀取，成為 {size_m}。</translation>
    </message>
    <message>
      <source>The model's own colours and textures in place of the colours of the roles</source>
      <translation>以模型本身的顏色與貼圖取代角色的顏色</translation>
    </message>
    <message>
      <source>The model, each node in the colour of its role</source>
      <translation>模型本身，各節點依其角色上色</translation>
    </message>
    <message>
      <source>The most that all aero forces may add up to. Past it, they are all scaled down alike.</source>
      <translation>所有空力合力的最大值。超過時，各力會等比例縮小。</translation>
    </message>
    <message>
      <source>The mount {node} is scaled. Set its scale, and that of its parents, to 1.</source>
      <translation>掛點 {node} 帶有縮放。請將它與其父節點的縮放設為 1。</translation>
    </message>
    <message>
      <source>The next export from your modelling program would then replace the edits made here.</source>
      <translation>之後建模軟體再次匯出時，會覆蓋你在這裡做的編輯。</translation>
    </message>
    <message>
      <source>The nose is 0, 0, −1.</source>
      <translation>車頭方向為 0, 0, −1。</translation>
    </message>
    <message>
      <source>The nose was found along the file's {nose}, with {up} up.</source>
      <translation>找到的車頭朝向檔案的 {nose}，以 {up} 為上。</translation>
    </message>
    <message>
      <source>The origin is {distance_m} outside the chassis; the limit is {limit_m}. Move the mesh.</source>
      <translation>原點在底盤外 {distance_m} 處，上限為 {limit_m}。請移動網格。</translation>
    </message>
    <message>
      <source>The part breaks above this temperature, the lowest limit of its materials.</source>
      <translation>超過這個溫度，零件就會損壞；取所有材質中最低的上限。</translation>
    </message>
    <message>
      <source>The part has changed since this was signed off ({reason}): {warning}</source>
      <translation>零件在簽核（{reason}）之後已變更：{warning}</translation>
    </message>
    <message>
      <source>The part has no type. Choose one in the editor (or pass --type), or add a custom property “type”: {types}.</source>
      <translation>零件尚未指定類型。請在編輯器中選擇（或加上 --type），或新增自訂屬性「type」：{types}。</translation>
    </message>
    <message>
      <source>The part has no visible mesh. Add one, or choose another collection.</source>
      <translation>零件沒有可見的網格。請新增一個，或改選其他集盒。</translation>
    </message>
    <message>
      <source>The part has {count} mesh nodes; the game takes {limit}. Join those of one material.</source>
      <translation>零件有 {count} 個網格節點，遊戲上限為 {limit} 個。請合併相同材質的節點。</translation>
    </message>
    <message>
      <source>The part has {count} triangles; the game takes {limit}. Reduce the mesh.</source>
      <translation>零件有 {count} 個三角形，遊戲上限為 {limit} 個。請簡化網格。</translation>
    </message>
    <message>
      <source>The part has {count} vertices; the game takes {limit}. Reduce the mesh.</source>
      <translation>零件有 {count} 個頂點，遊戲上限為 {limit} 個。請簡化網格。</translation>
    </message>
    <message>
      <source>The part has {field}, but a part may not be a magnet. Remove it.</source>
      <translation>零件含有 {field}，但零件不能是磁鐵。請將它移除。</translation>
    </message>
    <message>
      <source>The part is made only of fluid, so it starts broken. Add a solid node.</source>
      <translation>零件只由流體構成，一開始就會損壞。請加入固體節點。</translation>
    </message>
    <message>
      <source>The part measures {size_m}; no edge may be over {limit_m}. Check its unit.</source>
      <translation>零件尺寸為 {size_m}，任一邊都不得超過 {limit_m}。請檢查單位。</translation>
    </message>
    <message>
      <source>The part measures {size_m}; no edge may be under {limit_m}. Check its unit and thickness.</source>
      <translation>零件尺寸為 {size_m}，任一邊都不得小於 {limit_m}。請檢查單位與厚度。</translation>
    </message>
    <message>
      <source>The part or the car's chassis has errors, so they cannot be put together.</source>
      <translation>零件或車的底盤有錯誤，因此無法組合。</translation>
    </message>
    <message>
      <source>The part still has no mass</source>
      <translation>零件仍然沒有質量</translation>
    </message>
    <message>
      <source>The part's material is {material}, which its type may not use. Choose another.</source>
      <translation>零件的材質是 {material}，這類零件不能使用。請改選其他材質。</translation>
    </message>
    <message>
      <source>The part's material is “{material}”, which the game does not have. Choose another.</source>
      <translation>零件的材質是「{material}」，但遊戲中沒有這種材質。請改選其他材質。</translation>
    </message>
    <message>
      <source>The passive weight split is {value}. It must be a whole number from 0 to 100.</source>
      <translation>被動武器的減重分配為 {value}，必須是 0 到 100 的整數。</translation>
    </message>
    <message>
      <source>The pattern changes mass and looks. The wheel still collides as a cylinder.</source>
      <translation>胎紋只影響質量與外觀，輪子仍以圓柱碰撞。</translation>
    </message>
    <message>
      <source>The physics engine rapier3d does not load ({reason}). Run pip install --force-reinstall rapier3d. Everything else works without it.</source>
      <translation>無法載入物理引擎 rapier3d（{reason}）。請執行 pip install --force-reinstall rapier3d。其他功能不受影響。</translation>
    </message>
    <message>
      <source>The pieces that pre-flight cuts, with their count and both errors for each node</source>
      <translation>預檢切出的凸塊，以及每個節點的凸塊數與兩種誤差</translation>
    </message>
    <message>
      <source>The pinned baseline</source>
      <translation>釘選的基準</translation>
    </message>
    <message>
      <source>The plane does not pass through the model.</source>
      <translation>平面沒有穿過模型。</translation>
    </message>
    <message>
      <source>The plane has no direction.</source>
      <translation>這個平面沒有方向。</translation>
    </message>
    <message>
      <source>The point at which the model balances</source>
      <translation>模型的平衡點</translation>
    </message>
    <message>
      <source>The point at which the part balances: X to the right, Y up, Z to the rear.</source>
      <translation>零件的平衡點：X 朝右、Y 朝上、Z 朝後。</translation>
    </message>
    <message>
      <source>The points and lines of {node} are skipped: only faces have mass.</source>
      <translation>已略過 {node} 的點與線：只有面才有質量。</translation>
    </message>
    <message>
      <source>The preview on screen is not applied yet. Apply it first?</source>
      <translation>畫面上的預覽尚未套用。要先套用嗎？</translation>
    </message>
    <message>
      <source>The process that was baking it ended, perhaps for lack of memory</source>
      <translation>烘焙它的處理程序意外結束，可能是記憶體不足</translation>
    </message>
    <message>
      <source>The region that meets the aim</source>
      <translation>符合目標的區域</translation>
    </message>
    <message>
      <source>The rollers' inertia about their hinges. A wall has to spin them up.</source>
      <translation>導輪繞各自旋轉軸的轉動慣量。碰牆時須由護牆帶動。</translation>
    </message>
    <message>
      <source>The rolling and slipping energy that wears this node out. Nodes do not share it.</source>
      <translation>磨光這個節點所需的滾動與滑動能量。各節點分開計算。</translation>
    </message>
    <message>
      <source>The rule “{rule}” is broken only at the size that it arrives in. Scaled by {undo} in the game, it would pass that rule.</source>
      <translation>只有進入遊戲後的尺寸才違反規則「{rule}」。在遊戲中縮放 {undo} 倍後即可通過該規則。</translation>
    </message>
    <message>
      <source>The runs show no single cause. Replay one of each to compare them.</source>
      <translation>結果看不出單一原因。可以各重播一趟來比較。</translation>
    </message>
    <message>
      <source>The same: {names}.</source>
      <translation>相同的項目：{names}。</translation>
    </message>
    <message>
      <source>The saved state is refused, because {reason}</source>
      <translation>無法載入儲存的狀態，原因：{reason}</translation>
    </message>
    <message>
      <source>The search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <source>The search gave {figures}.</source>
      <translation>搜尋得到{figures}。</translation>
    </message>
    <message>
      <source>The shape of each spoke.</source>
      <translation>每根輻條的形狀。</translation>
    </message>
    <message>
      <source>The shapes that the game tests for contact. An enclosed node needs none, which saves time.</source>
      <translation>遊戲用來偵測接觸的形狀。被包覆的節點不需要碰撞體，可以節省運算時間。</translation>
    </message>
    <message>
      <source>The shaping that this wheel stores is damaged, so its design cannot change. Its meshes are whole.</source>
      <translation>這個輪子儲存的塑形已損毀，因此無法變更設計。它的網格完好。</translation>
    </message>
    <message>
      <source>The shares may add up to 100% at most.</source>
      <translation>分配比例的總和最多為 100%。</translation>
    </message>
    <message>
      <source>The shells of {node} overlap by about {volume_m3}, so about {mass_g} is counted twice.</source>
      <translation>{node} 的各個殼體重疊約 {volume_m3}，約有 {mass_g} 被重複計算。</translation>
    </message>
    <message>
      <source>The side force acts {lever} ahead of the centre of mass: {moment} in a {wind} wind.</source>
      <translation>側向力作用在質心前方 {lever}：風速 {wind} 時為 {moment}。</translation>
    </message>
    <message>
      <source>The side force acts {lever} behind the centre of mass: {moment} in a {wind} wind.</source>
      <translation>側向力作用在質心後方 {lever}：風速 {wind} 時為 {moment}。</translation>
    </message>
    <message>
      <source>The side's centre of pressure, from the centre of mass. Behind it, the car turns into the wind.</source>
      <translation>側面壓力中心相對於質心的位置。位於後方時，車頭會轉向迎風。</translation>
    </message>
    <message>
      <source>The silhouette that the air meets, and where it pushes.</source>
      <translation>空氣迎面遇到的輪廓，以及它施力的位置。</translation>
    </message>
    <message>
      <source>The simulation stopped: {reason}.</source>
      <translation>模擬已停止：{reason}。</translation>
    </message>
    <message>
      <source>The solid box of the same mass that would be just as hard to turn about every axis</source>
      <translation>質量相同、繞各軸的轉動慣量也相同的實心方塊</translation>
    </message>
    <message>
      <source>The spread is how much more time aero costs the worst body than the best, in one condition.</source>
      <translation>差距是指在同一條件下，空力讓最差的車殼比最好的車殼多花多少時間。</translation>
    </message>
    <message>
      <source>The start of this track is too narrow for {cars} cars. Use at most {slots}, or widen it.</source>
      <translation>這條賽道的起點容不下 {cars} 輛車。請減為 {slots} 輛以下，或加寬起點。</translation>
    </message>
    <message>
      <source>The start, {node}, is {width_m} wide, and the game needs {limit_m} for two cars. Raise its width_m.</source>
      <translation>起點 {node} 寬 {width_m}，遊戲需要 {limit_m} 才能容納兩輛車。請加大它的 width_m。</translation>
    </message>
    <message>
      <source>The start, {node}, is {width_m} wide. Each car needs {slot_m}, so none fits.</source>
      <translation>起點 {node} 的寬度是 {width_m}。每輛車需要 {slot_m}，因此一輛也放不下。</translation>
    </message>
    <message>
      <source>The stored manifest has its nodes in another order than baking gives.</source>
      <translation>儲存的物理清單中，節點順序與烘焙結果不同。</translation>
    </message>
    <message>
      <source>The study is damaged ({reason})</source>
      <translation>研究檔已損毀（{reason}）</translation>
    </message>
    <message>
      <source>The study is damaged: {field} is missing or wrong</source>
      <translation>研究檔已損毀：{field} 缺少或有誤</translation>
    </message>
    <message>
      <source>The study stopped on an error. Its finished runs are kept.</source>
      <translation>研究因錯誤而停止。已完成的試跑會保留。</translation>
    </message>
    <message>
      <source>The study's copy of it is damaged</source>
      <translation>研究中保存的複本已損毀</translation>
    </message>
    <message>
      <source>The surface under {node} leans {lean_deg} from level, and the game warns above {limit_deg}. Move the point, or flip the faces if they look down.</source>
      <translation>{node} 所在的表面傾斜 {lean_deg}，超過 {limit_deg} 時遊戲會警告。請移動該點；若面朝下，請翻轉法線。</translation>
    </message>
    <message>
      <source>The system refused ({reason})</source>
      <translation>系統拒絕執行（{reason}）</translation>
    </message>
    <message>
      <source>The test drive needs the physics engine rapier3d, which is not installed. It exists for Linux, 64-bit Intel or AMD Windows and Apple silicon: there, run pip install rapier3d. Everything else works without it.</source>
      <translation>試跑需要物理引擎 rapier3d，但尚未安裝。它支援 Linux、64 位元 Intel 或 AMD 的 Windows 及 Apple 晶片；在這些平台上請執行 pip install rapier3d。其他功能不受影響。</translation>
    </message>
    <message>
      <source>The test drive uses these coefficients too.</source>
      <translation>試跑也會使用這組空力常數。</translation>
    </message>
    <message>
      <source>The texture {file} cannot be read, so its size is not checked. Export it again.</source>
      <translation>無法讀取貼圖 {file}，因此未檢查其尺寸。請重新匯出。</translation>
    </message>
    <message>
      <source>The texture {file} is missing, and is saved blank. The physics is not affected.</source>
      <translation>找不到貼圖 {file}，儲存時會以空白代替。物理不受影響。</translation>
    </message>
    <message>
      <source>The texture {file} is not a readable PNG, JPEG or KTX2. Exporting for the game converts WebP and AVIF; replace any other.</source>
      <translation>貼圖 {file} 不是可讀取的 PNG、JPEG 或 KTX2。匯出給遊戲時會轉換 WebP 和 AVIF；其他格式請自行更換。</translation>
    </message>
    <message>
      <source>The texture {file} is not an image that glTF can hold, and is saved blank.</source>
      <translation>貼圖 {file} 不是 glTF 支援的影像格式，儲存時會以空白代替。</translation>
    </message>
    <message>
      <source>The texture {file} is outside the model's folder, so it is not opened and is saved blank.</source>
      <translation>貼圖 {file} 不在模型的資料夾內，因此不會開啟，儲存時會以空白代替。</translation>
    </message>
    <message>
      <source>The texture {file} is {width} × {height} px, and the game takes {limit}. Shrink it when you export for the game (--shrink-textures).</source>
      <translation>貼圖 {file} 為 {width} × {height} px，遊戲上限為 {limit}。請在匯出給遊戲時縮小（--shrink-textures）。</translation>
    </message>
    <message>
      <source>The texture {file} is {width} × {height} px. Shrink it to {limit} px or less.</source>
      <translation>貼圖 {file} 為 {width} × {height} px，請縮小到 {limit} px 以內。</translation>
    </message>
    <message>
      <source>The texture {file} is {width} × {height} px. The game shrinks it to {limit}.</source>
      <translation>貼圖 {file} 為 {width} × {height} px，遊戲會將它縮小到 {limit}。</translation>
    </message>
    <message>
      <source>The thickness of the outer layer.</source>
      <translation>外層的厚度。</translation>
    </message>
    <message>
      <source>The time points the other way.</source>
      <translation>時間的結果正好相反。</translation>
    </message>
    <message>
      <source>The tires' inertia about their axles. Spinning them up is like carrying {mass} more.</source>
      <translation>輪胎繞各自輪軸的轉動慣量。加速時相當於多載 {mass}。</translation>
    </message>
    <message>
      <source>The track has errors, so this preview stands on defaults.</source>
      <translation>賽道有錯誤，因此這個預覽以預設值代替。</translation>
    </message>
    <message>
      <source>The track has errors. Fix them in the Weather workspace, or choose another.</source>
      <translation>賽道有錯誤。請在「天氣」工作區修正，或改選其他賽道。</translation>
    </message>
    <message>
      <source>The track has no material. Set the extra material, for example to asphalt.</source>
      <translation>賽道沒有材質。請在 extras 設定 material，例如 asphalt。</translation>
    </message>
    <message>
      <source>The track has no route. Add the extra track, with its type and a route through two or more empties.</source>
      <translation>賽道沒有路線。請在 extras 加入 track，設定其 type，以及經過至少兩個空物件的 route。</translation>
    </message>
    <message>
      <source>The track has nothing to drive on. Add a mesh that is neither fluid nor scenery.</source>
      <translation>賽道沒有可行駛的表面。請加入既非流體也非純布景的網格。</translation>
    </message>
    <message>
      <source>The track has {count} collider triangles, and the limit is {limit}. Simplify it, or mark scenery visual_only.</source>
      <translation>賽道有 {count} 個碰撞三角形，上限是 {limit}。請簡化模型，或把布景標為 visual_only。</translation>
    </message>
    <message>
      <source>The track has {count} destructible entities, and the game allows {limit}. Make some of them fixed.</source>
      <translation>賽道有 {count} 個可破壞物件，遊戲上限為 {limit}。請將其中一些改為不可破壞。</translation>
    </message>
    <message>
      <source>The track has {count} entities, and the game allows {limit}. Join some.</source>
      <translation>賽道有 {count} 個場地物件，遊戲上限為 {limit}。請合併其中一些。</translation>
    </message>
    <message>
      <source>The track has {count} solid mesh nodes, and the game allows {limit}. Join those of one material.</source>
      <translation>賽道有 {count} 個實體網格節點，遊戲上限為 {limit}。請合併相同材質的節點。</translation>
    </message>
    <message>
      <source>The track has {count} static magnets, and the game allows {limit}. Join some.</source>
      <translation>賽道有 {count} 個固定磁鐵，而遊戲只容許 {limit} 個。請合併一些。</translation>
    </message>
    <message>
      <source>The track has {count} textures of up to {largest} px. The game allows 16 of 1,024 px, or 4 of 4,096 px. Shrink or combine them.</source>
      <translation>賽道有 {count} 張貼圖，最大為 {largest} px。遊戲允許 16 張 1,024 px，或 4 張 4,096 px。請縮小或合併貼圖。</translation>
    </message>
    <message>
      <source>The track measures {size} m, and the limit is 500 × 100 × 500 m. Check its unit.</source>
      <translation>賽道尺寸為 {size} m，上限是 500 × 100 × 500 m。請檢查單位。</translation>
    </message>
    <message>
      <source>The track's material {found} is not one of the game's. Choose another.</source>
      <translation>賽道的材質 {found} 不是遊戲中的材質。請改選其他材質。</translation>
    </message>
    <message>
      <source>The track's own</source>
      <translation>賽道本身的天氣</translation>
    </message>
    <message>
      <source>The track's triangles are not those of its manifest. Bake it again.</source>
      <translation>賽道的三角形與其物理清單不符。請重新烘焙。</translation>
    </message>
    <message>
      <source>The two disagree, so calibrate again with more starts.</source>
      <translation>兩者不一致，請增加起跑次數再校準一次。</translation>
    </message>
    <message>
      <source>The two ends look much alike. Check that the nose is at the Forward arrow.</source>
      <translation>前後兩端很相似。請確認車頭在「前」箭頭那一端。</translation>
    </message>
    <message>
      <source>The two ends look much alike. The nose was taken to be along the file's {nose}, with {up} up. If that is wrong, turn it round in Import Settings (or with --nose).</source>
      <translation>前後兩端很相似。暫且當作車頭朝向檔案的 {nose}，以 {up} 為上。如果不對，請在「匯入設定」中掉頭（或用 --nose）。</translation>
    </message>
    <message>
      <source>The unit that the file declares</source>
      <translation>使用檔案宣告的單位</translation>
    </message>
    <message>
      <source>The upper half of the wheel, cut through the axle. A layer that stays inside the dashed cylinder is enclosed. Drag a point, or choose one with Page Down and move it with the arrow keys. Double-click a point to put it back. The mouse wheel zooms.</source>
      <translation>沿輪軸剖開的輪子上半部。完全位於虛線圓柱內的層會被外圈包覆。可拖曳控制點，或用 Page Down 選點後以方向鍵移動。在點上按兩下可將它復位，滑鼠滾輪可縮放。</translation>
    </message>
    <message>
      <source>The verdicts are corrected for {count} comparisons (Holm). The intervals are not.</source>
      <translation>結論已依 {count} 組比較做 Holm 校正，信賴區間則未校正。</translation>
    </message>
    <message>
      <source>The warning returns when the part's physics change.</source>
      <translation>零件的物理特性改變時，警告會再次出現。</translation>
    </message>
    <message>
      <source>The way back to the start runs into piece {first}. Add pieces that lead round to behind the start.</source>
      <translation>接回起點的路撞上路段 {first}。請加入路段，繞到起點後方。</translation>
    </message>
    <message>
      <source>The weapon has {count} actuators; the limit is {limit}.</source>
      <translation>武器有 {count} 個致動器，上限為 {limit} 個。</translation>
    </message>
    <message>
      <source>The weapon has {count} mesh nodes. Each needs a convex piece, and the game allows {limit}. Join some.</source>
      <translation>這個武器有 {count} 個網格節點。每個都需要一個凸塊，而遊戲只容許 {limit} 個。請合併一些。</translation>
    </message>
    <message>
      <source>The weapon has {count} rotors and chain segments; the limit is {limit}.</source>
      <translation>武器的轉子與鏈節共 {count} 個，上限為 {limit} 個。</translation>
    </message>
    <message>
      <source>The whole car in one file, to model around in Blender</source>
      <translation>將整輛車存成一個檔案，方便在 Blender 中對照建模</translation>
    </message>
    <message>
      <source>The wind's speed over the ground.</source>
      <translation>風相對地面的速度。</translation>
    </message>
    <message>
      <source>The workers cannot be started ({reason}). Free some memory or disk, and try again.</source>
      <translation>無法啟動工作程序（{reason}）。請釋出記憶體或磁碟空間後再試一次。</translation>
    </message>
    <message>
      <source>The workers keep dying, perhaps for lack of memory. Close other programs or use fewer workers, and then resume the study.</source>
      <translation>工作程序一再終止，可能是記憶體不足。請關閉其他程式或減少工作程序，再繼續研究。</translation>
    </message>
    <message>
      <source>Their times are identical on every start that both finished.</source>
      <translation>在雙方都完賽的每次起跑中，時間完全相同。</translation>
    </message>
    <message>
      <source>There are no values for {name}. Give some, with commas between.</source>
      <translation>{name} 沒有任何值。請輸入數值，並以逗號分隔。</translation>
    </message>
    <message>
      <source>There is no .glb file in or below this folder</source>
      <translation>此資料夾及其子資料夾中沒有 .glb 檔案</translation>
    </message>
    <message>
      <source>There is no Axis empty, so the weapon acts along {node}, towards ({direction}).</source>
      <translation>沒有 Axis 空物件，因此武器沿 {node} 的長軸、朝 ({direction}) 方向作用。</translation>
    </message>
    <message>
      <source>There is no builtin with this id</source>
      <translation>沒有這個 ID 的內建資產</translation>
    </message>
    <message>
      <source>There is no such file</source>
      <translation>找不到這個檔案</translation>
    </message>
    <message>
      <source>There is nothing to race. Choose at least one vehicle and one track.</source>
      <translation>沒有可比賽的項目。請至少選擇一輛車和一條賽道。</translation>
    </message>
    <message>
      <source>Thermal contact area</source>
      <translation>熱接觸面積</translation>
    </message>
    <message>
      <source>Thermal exchange factor</source>
      <translation>熱交換係數</translation>
    </message>
    <message>
      <source>Thermal limit</source>
      <translation>耐熱上限</translation>
    </message>
    <message>
      <source>Thermal limit, at least</source>
      <translation>耐熱上限至少</translation>
    </message>
    <message>
      <source>These are the game's coefficients.</source>
      <translation>目前是遊戲的空力常數。</translation>
    </message>
    <message>
      <source>These nodes lie wholly inside a rim's cylinder, so nothing can touch them. They add mass and inertia, and get no collider. Radial is towards the tread, axial along the axle.</source>
      <translation>這些節點完全位於外圈的圓柱內，不會被任何東西碰到。它們計入質量與轉動慣量，但不建立碰撞體。徑向是朝胎面的方向，軸向是沿輪軸的方向。</translation>
    </message>
    <message>
      <source>These objects have no faces, so they add no mass: {names}. If a modifier such as Screw makes them, export with Apply Modifiers ticked.</source>
      <translation>這些物件沒有任何面，因此不計質量：{names}。若它們的面是由「螺旋」等修改器產生，匯出時請勾選「套用修改器」。</translation>
    </message>
    <message>
      <source>These parts are missing or have errors: {slots}. Fix or replace them first.</source>
      <translation>下列零件缺少或有錯誤：{slots}。請先修正或更換。</translation>
    </message>
    <message>
      <source>These parts no longer fit and were taken off: {slots}.</source>
      <translation>下列零件已無法安裝，因此被拆下：{slots}。</translation>
    </message>
    <message>
      <source>These seem to be a ground plane or a backdrop, and count towards the size and the mass: {names}. Untick them in Import Settings (or name the car's own nodes with --only).</source>
      <translation>這些似乎是地面或背景，卻計入了尺寸和質量：{names}。請在「匯入設定」中取消勾選（或用 --only 指定車子本身的節點）。</translation>
    </message>
    <message>
      <source>These values meet the aim, and fresh starts confirm it.</source>
      <translation>這組數值符合目標，並經全新的起跑確認。</translation>
    </message>
    <message>
      <source>They bake to the same physics.</source>
      <translation>兩者烘焙出的物理特性相同。</translation>
    </message>
    <message>
      <source>They have no runs to compare.</source>
      <translation>還沒有可比較的試跑。</translation>
    </message>
    <message>
      <source>Thicken</source>
      <translation>加厚</translation>
    </message>
    <message>
      <source>Thicken {node}</source>
      <translation>加厚 {node}</translation>
    </message>
    <message>
      <source>Thicken {node} into a shell of {thickness_m}</source>
      <translation>將 {node} 加厚成 {thickness_m} 的薄殼</translation>
    </message>
    <message>
      <source>Thinnest wall or spoke</source>
      <translation>壁厚與輻條至少</translation>
    </message>
    <message>
      <source>This chassis has no mount for this slot.</source>
      <translation>此底盤沒有這個欄位的掛點。</translation>
    </message>
    <message>
      <source>This file is one of the car's parts</source>
      <translation>這個檔案是這輛車的零件之一</translation>
    </message>
    <message>
      <source>This is a baked asset, which is not for upload: the game would refuse it or lose its materials. Export it for the game from here (open4wd export --for game).</source>
      <translation>這是已烘焙的資產，不能上傳：遊戲會拒收，或遺失它的材質。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>This is a baseline. Select another row for its verdict.</source>
      <translation>這是基準。請選取其他列以查看結論。</translation>
    </message>
    <message>
      <source>This is a track, not a part</source>
      <translation>這是賽道，不是零件</translation>
    </message>
    <message>
      <source>This is a vehicle, not a part</source>
      <translation>這是車輛，不是零件</translation>
    </message>
    <message>
      <source>This is not a vehicle</source>
      <translation>這不是車輛檔案</translation>
    </message>
    <message>
      <source>This is not the file that the catalogue lists, but a copy of {other}.</source>
      <translation>這不是目錄檔所列的檔案，而是 {other} 的複本。</translation>
    </message>
    <message>
      <source>This is not the file that the catalogue lists.</source>
      <translation>這不是目錄檔所列的檔案。</translation>
    </message>
    <message>
      <source>This lap</source>
      <translation>本圈</translation>
    </message>
    <message>
      <source>This model has no design, so the search tries the designer's wheels of its size against it.</source>
      <translation>這個模型沒有設計參數，因此會用設計器產生同尺寸的輪子與它比較。</translation>
    </message>
    <message>
      <source>This model has no material name to map.</source>
      <translation>此模型沒有可對應的材質名稱。</translation>
    </message>
    <message>
      <source>This part follows no model, so no edits are stored.</source>
      <translation>這個零件沒有追蹤任何模型，因此不會儲存編輯步驟。</translation>
    </message>
    <message>
      <source>This part has errors, so it cannot be baked yet. Save it as an editable GLB for now?</source>
      <translation>這個零件有錯誤，還不能烘焙。要先儲存為可編輯的 GLB 嗎？</translation>
    </message>
    <message>
      <source>This part has errors, so it cannot race. Fix them under Findings first.</source>
      <translation>這個零件有錯誤，無法比賽。請先在「檢查結果」中修正。</translation>
    </message>
    <message>
      <source>This part is live from Blender. Make this change there, or stop the link first.</source>
      <translation>這個零件正與 Blender 即時連線。請在 Blender 中修改，或先中斷連線。</translation>
    </message>
    <message>
      <source>This part was made from {path}, which lies outside its folder and has changed since.</source>
      <translation>這個零件來自 {path}，該檔案位於零件的資料夾之外，而且已經變更。</translation>
    </message>
    <message>
      <source>This part was not made in the wheel designer.</source>
      <translation>這個零件不是用輪子設計器製作的。</translation>
    </message>
    <message>
      <source>This races the part at its own size. The game rescales it to {size}, where it weighs {mass}. Use the Game's Size to race that.</source>
      <translation>這場比賽用的是零件本身的尺寸。遊戲會把它縮放為 {size}，質量變成 {mass}。想用那個尺寸比賽，請先「使用遊戲的尺寸」。</translation>
    </message>
    <message>
      <source>This study is stale. Changed since it ran: {names}. Run it again.</source>
      <translation>這份研究已過時。執行後有變更的是：{names}。請重新執行。</translation>
    </message>
    <message>
      <source>This study is stale. Editor {version} drove these runs, with other physics. They cannot be resumed or added to, and a replay may differ. Running the study again starts afresh.</source>
      <translation>這份研究已過時。這些試跑由 {version} 版編輯器 以不同的物理跑出，無法繼續或追加，重播也可能不同。重新執行會從頭開始。</translation>
    </message>
    <message>
      <source>This study may be stale, since a model no longer opens or races. {reason}</source>
      <translation>這份研究可能已過時，因為有模型已無法開啟或出賽。{reason}</translation>
    </message>
    <message>
      <source>This track was not built from pieces. Start a new course, or choose a stock course above.</source>
      <translation>這條賽道不是用路段組成的。請新增組合賽道，或在上方選擇內建賽道。</translation>
    </message>
    <message>
      <source>This type of part has no {name}.</source>
      <translation>這類零件沒有 {name}。</translation>
    </message>
    <message>
      <source>This wheel's stored design is damaged, so its sliders are gone. Its meshes are whole.</source>
      <translation>這個輪子儲存的設計已損毀，無法使用滑桿。它的網格完好無損。</translation>
    </message>
    <message>
      <source>Three-Quarter View</source>
      <translation>斜視圖</translation>
    </message>
    <message>
      <source>Thrust</source>
      <translation>推力</translation>
    </message>
    <message>
      <source>Tick at least one object.</source>
      <translation>請至少勾選一個物件。</translation>
    </message>
    <message>
      <source>Tick two vehicles or vary something, and press Run. Every variant gets the same starts and lane.</source>
      <translation>勾選兩輛車或設定變動項目，再按「執行」。每個方案的起跑條件與車道都相同。</translation>
    </message>
    <message>
      <source>Tick what to bring in, or click an object in the picture</source>
      <translation>勾選要匯入的物件，或在畫面中點選物件</translation>
    </message>
    <message>
      <source>Ticked meshes are the launcher's children, and fire in order.</source>
      <translation>勾選的網格會成為發射器的子節點，並依序發射。</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>傾角</translation>
    </message>
    <message>
      <source>Tilt {node}</source>
      <translation>傾斜 {node}</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Time (s)</source>
      <translation>時間 (s)</translation>
    </message>
    <message>
      <source>Timed out</source>
      <translation>逾時</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>時間軸</translation>
    </message>
    <message>
      <source>Tire</source>
      <translation>輪胎</translation>
    </message>
    <message>
      <source>Tire wear</source>
      <translation>輪胎磨耗</translation>
    </message>
    <message>
      <source>Tire wear (%)</source>
      <translation>輪胎磨耗 (%)</translation>
    </message>
    <message>
      <source>Titanium</source>
      <translation>鈦</translation>
    </message>
    <message>
      <source>Today's game gives a wheel one collider, so bring {node} within it.</source>
      <translation>目前的遊戲只給輪子一個碰撞體，請把 {node} 收進它的範圍內。</translation>
    </message>
    <message>
      <source>Today's game gives a wheel one collider, so join {node} to the other rim.</source>
      <translation>目前的遊戲只給輪子一個碰撞體，請把 {node} 併入另一個外圈。</translation>
    </message>
    <message>
      <source>Today's game gives a wheel one collider, which covers {node} too: nothing to do.</source>
      <translation>目前的遊戲只給輪子一個碰撞體，它也涵蓋了 {node}，不需處理。</translation>
    </message>
    <message>
      <source>Too few nodes share a material. Give small nodes the same material, or delete some.</source>
      <translation>材質相同的節點太少。請讓小節點使用相同材質，或刪除一些節點。</translation>
    </message>
    <message>
      <source>Too few starts have been run to compare their times: that takes {count}.</source>
      <translation>已跑的起跑太少，無法比較時間：至少需要 {count} 次。</translation>
    </message>
    <message>
      <source>Too few starts were finished by both to compare their times: that takes {count}.</source>
      <translation>雙方都完賽的起跑太少，無法比較時間：至少需要 {count} 次。</translation>
    </message>
    <message>
      <source>Too steep</source>
      <translation>太陡</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>上</translation>
    </message>
    <message>
      <source>Top View</source>
      <translation>俯視圖</translation>
    </message>
    <message>
      <source>Top speed</source>
      <translation>極速</translation>
    </message>
    <message>
      <source>Torque ratio</source>
      <translation>扭力比</translation>
    </message>
    <message>
      <source>Tough: titanium</source>
      <translation>強韌：鈦合金</translation>
    </message>
    <message>
      <source>Towards</source>
      <translation>吹向</translation>
    </message>
    <message>
      <source>Track</source>
      <translation>賽道</translation>
    </message>
    <message>
      <source>Track width</source>
      <translation>輪距</translation>
    </message>
    <message>
      <source>Tracks</source>
      <translation>賽道</translation>
    </message>
    <message>
      <source>Trade-off</source>
      <translation>各有得失</translation>
    </message>
    <message>
      <source>Transform</source>
      <translation>變換</translation>
    </message>
    <message>
      <source>Transform {nodes}</source>
      <translation>變換 {nodes}</translation>
    </message>
    <message>
      <source>Transform {node}</source>
      <translation>變換 {node}</translation>
    </message>
    <message>
      <source>Tread</source>
      <translation>胎紋</translation>
    </message>
    <message>
      <source>Tread (laps)</source>
      <translation>胎面壽命 (圈)</translation>
    </message>
    <message>
      <source>Tread depth</source>
      <translation>胎紋深度</translation>
    </message>
    <message>
      <source>Triangles</source>
      <translation>三角形</translation>
    </message>
    <message>
      <source>Triangles: {used}, and the budget allows {limit}.</source>
      <translation>三角形有 {used} 個，預算只允許 {limit} 個。</translation>
    </message>
    <message>
      <source>Tries another lift factor here only. The real one comes from the body's shape.</source>
      <translation>只在這裡試用另一個升力係數。真正的係數由車殼形狀決定。</translation>
    </message>
    <message>
      <source>Try 0.8 mm</source>
      <translation>請試試 0.8 mm</translation>
    </message>
    <message>
      <source>Try it alone with `open4wd inspect`</source>
      <translation>請用 `open4wd inspect` 單獨檢查</translation>
    </message>
    <message>
      <source>Try other materials</source>
      <translation>嘗試其他材質</translation>
    </message>
    <message>
      <source>Trying designs</source>
      <translation>正在嘗試各種設計</translation>
    </message>
    <message>
      <source>Trying the fix</source>
      <translation>正在試用修正</translation>
    </message>
    <message>
      <source>Tuck In</source>
      <translation>收進外圈</translation>
    </message>
    <message>
      <source>Tuck in {nodes}</source>
      <translation>將 {nodes} 收進外圈</translation>
    </message>
    <message>
      <source>Tune drag and downforce</source>
      <translation>調校阻力與下壓力</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>轉角</translation>
    </message>
    <message>
      <source>Turn Mount</source>
      <translation>轉正掛點</translation>
    </message>
    <message>
      <source>Turn Nose Forward</source>
      <translation>車頭轉向前方</translation>
    </message>
    <message>
      <source>Turn Over</source>
      <translation>翻面</translation>
    </message>
    <message>
      <source>Turn Round</source>
      <translation>掉頭</translation>
    </message>
    <message>
      <source>Turn Round and Fit</source>
      <translation>前後對調並對齊</translation>
    </message>
    <message>
      <source>Turn Z up to Y</source>
      <translation>將朝上的軸由 Z 轉為 Y</translation>
    </message>
    <message>
      <source>Turn the hinge to the {axis} axis</source>
      <translation>將旋轉軸轉到 {axis} 軸</translation>
    </message>
    <message>
      <source>Turn the hinge {tilt_deg} onto the wheel's axis</source>
      <translation>將旋轉軸轉動 {tilt_deg}，對齊輪子的軸</translation>
    </message>
    <message>
      <source>Turn the nose forward</source>
      <translation>把車頭轉向前方</translation>
    </message>
    <message>
      <source>Turn the other end forward</source>
      <translation>把另一端轉向前方</translation>
    </message>
    <message>
      <source>Turns</source>
      <translation>轉動對象</translation>
    </message>
    <message>
      <source>Turns the nose left of the line of travel.</source>
      <translation>讓車頭偏向行進方向的左側。</translation>
    </message>
    <message>
      <source>Two units are plausible. The model is {size_m} in {unit}, which was taken, and {other_size_m} in {other_unit}. Choose the other in Import Settings (or with --unit {other_unit}).</source>
      <translation>有兩種單位都合理。目前採用 {unit}，模型為 {size_m}；若用 {other_unit} 則為 {other_size_m}。可以在「匯入設定」中改選（或用 --unit {other_unit}）。</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>類型</translation>
    </message>
    <message>
      <source>Type a number from {low} to {high}.</source>
      <translation>請輸入 {low} 到 {high} 之間的數字。</translation>
    </message>
    <message>
      <source>Type it again with an English keyboard</source>
      <translation>請切換成英文輸入後重打</translation>
    </message>
    <message>
      <source>UTF-8 (Unicode)</source>
      <translation>UTF-8（萬國碼）</translation>
    </message>
    <message>
      <source>Unclear</source>
      <translation>無法判定</translation>
    </message>
    <message>
      <source>Under</source>
      <translation>不足</translation>
    </message>
    <message>
      <source>Under {share} is too little to matter.</source>
      <translation>不到 {share} 的差距無關緊要。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <source>Undo history</source>
      <translation>復原紀錄</translation>
    </message>
    <message>
      <source>Union</source>
      <translation>聯集</translation>
    </message>
    <message>
      <source>Unit Scale is now {scale}, which makes the part {length} long.</source>
      <translation>單位縮放已改為 {scale}，零件長度因此是 {length}。</translation>
    </message>
    <message>
      <source>Unite {nodes}</source>
      <translation>合併 {nodes} 為聯集</translation>
    </message>
    <message>
      <source>Uniting solids</source>
      <translation>正在計算聯集</translation>
    </message>
    <message>
      <source>Unlisted</source>
      <translation>未列入</translation>
    </message>
    <message>
      <source>Unpin Baseline</source>
      <translation>取消釘選基準</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>無法讀取</translation>
    </message>
    <message>
      <source>Untitled course</source>
      <translation>未命名賽道</translation>
    </message>
    <message>
      <source>Untitled roller</source>
      <translation>未命名導輪</translation>
    </message>
    <message>
      <source>Untitled tire</source>
      <translation>未命名輪胎</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上</translation>
    </message>
    <message>
      <source>Up axis</source>
      <translation>向上軸</translation>
    </message>
    <message>
      <source>Up to the Force Limit</source>
      <translation>延伸到力的上限</translation>
    </message>
    <message>
      <source>Update the editor</source>
      <translation>請更新編輯器</translation>
    </message>
    <message>
      <source>Update the editor to keep its link to a source model; saving here drops it</source>
      <translation>請更新編輯器以保留它與來源模型的連結；在這裡儲存會移除連結</translation>
    </message>
    <message>
      <source>Use Sign-offs From…</source>
      <translation>選擇簽核檔…</translation>
    </message>
    <message>
      <source>Use These Values</source>
      <translation>採用這組數值</translation>
    </message>
    <message>
      <source>Use only {known}</source>
      <translation>只能使用 {known}</translation>
    </message>
    <message>
      <source>Use straight double quotes (")</source>
      <translation>請改用半形雙引號（"）</translation>
    </message>
    <message>
      <source>Use the Game's Size</source>
      <translation>使用遊戲的尺寸</translation>
    </message>
    <message>
      <source>Used</source>
      <translation>用量</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>數值</translation>
    </message>
    <message>
      <source>Values with commas between. The first is the baseline.</source>
      <translation>以逗號分隔各數值。第一個是基準。</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>方案</translation>
    </message>
    <message>
      <source>Vary</source>
      <translation>變動項目</translation>
    </message>
    <message>
      <source>Vehicle</source>
      <translation>車輛</translation>
    </message>
    <message>
      <source>Vehicles</source>
      <translation>車輛</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>結論</translation>
    </message>
    <message>
      <source>Verifying</source>
      <translation>正在檢查</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Vertex</source>
      <translation>頂點</translation>
    </message>
    <message>
      <source>Vertex on a ⌀ {diameter} circle</source>
      <translation>⌀ {diameter} 圓上的頂點</translation>
    </message>
    <message>
      <source>View tools</source>
      <translation>視圖工具</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>體積</translation>
    </message>
    <message>
      <source>Volume is an estimate</source>
      <translation>體積為估計值</translation>
    </message>
    <message>
      <source>Wait for it to end, or choose another file</source>
      <translation>請等它結束，或選擇其他檔案</translation>
    </message>
    <message>
      <source>Waiting for Blender</source>
      <translation>正在等候 Blender</translation>
    </message>
    <message>
      <source>Waits for the tool</source>
      <translation>套用後才檢查</translation>
    </message>
    <message>
      <source>Wall</source>
      <translation>壁厚</translation>
    </message>
    <message>
      <source>Wall thickness</source>
      <translation>壁厚</translation>
    </message>
    <message>
      <source>Walls</source>
      <translation>護牆高</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Watching {name}</source>
      <translation>正在監看 {name}</translation>
    </message>
    <message>
      <source>Water</source>
      <translation>水</translation>
    </message>
    <message>
      <source>Water surface</source>
      <translation>水面</translation>
    </message>
    <message>
      <source>Way to fix it</source>
      <translation>修正方式</translation>
    </message>
    <message>
      <source>Weapon</source>
      <translation>武器</translation>
    </message>
    <message>
      <source>Wear capacity</source>
      <translation>耐磨度</translation>
    </message>
    <message>
      <source>Wear capacity of {node}</source>
      <translation>{node} 的耐磨度</translation>
    </message>
    <message>
      <source>Weather</source>
      <translation>天氣</translation>
    </message>
    <message>
      <source>Weather of match {match}, round {round}</source>
      <translation>比賽 {match} 第 {round} 回合的天氣</translation>
    </message>
    <message>
      <source>Weather type</source>
      <translation>天氣類型</translation>
    </message>
    <message>
      <source>Web pages</source>
      <translation>網頁</translation>
    </message>
    <message>
      <source>Weight split</source>
      <translation>減重分配</translation>
    </message>
    <message>
      <source>What a full battery supplies. It falls as the charge does.</source>
      <translation>滿電時的供電功率，會隨電量下降。</translation>
    </message>
    <message>
      <source>What collides</source>
      <translation>哪些部分會碰撞</translation>
    </message>
    <message>
      <source>What the axle presses on the ground with, and its share of the weight. Below zero it lifts off.</source>
      <translation>這根輪軸壓在地面上的力，以及佔車重的比例。小於零就會離地。</translation>
    </message>
    <message>
      <source>What the file declares itself to be</source>
      <translation>檔案所宣告的類型</translation>
    </message>
    <message>
      <source>What the game would do with the file from Export for the Game, by its rules of 22 November 2026.</source>
      <translation>依遊戲 2026 年 11 月 22 日的規則，它會如何處理「匯出給遊戲」產生的檔案。</translation>
    </message>
    <message>
      <source>What to keep</source>
      <translation>要保留的部分</translation>
    </message>
    <message>
      <source>What to vary</source>
      <translation>要變動的項目</translation>
    </message>
    <message>
      <source>What-if lift factor</source>
      <translation>假設的升力係數</translation>
    </message>
    <message>
      <source>What-if lift factor (never baked)</source>
      <translation>假設的升力係數（不會烘焙）</translation>
    </message>
    <message>
      <source>Wheel Designer</source>
      <translation>輪子設計器</translation>
    </message>
    <message>
      <source>Wheel, or pinch</source>
      <translation>滾輪，或雙指縮放</translation>
    </message>
    <message>
      <source>Wheelbase</source>
      <translation>軸距</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Where air from the front pushes on the body.</source>
      <translation>正面氣流推在車殼上的位置。</translation>
    </message>
    <message>
      <source>Where in its cycle it starts.</source>
      <translation>從週期中的哪個位置開始。</translation>
    </message>
    <message>
      <source>Where rain or snow has changed the ground</source>
      <translation>地面受雨雪影響的位置</translation>
    </message>
    <message>
      <source>Where the air that meets the nose pushes on the body.</source>
      <translation>迎面而來的空氣推在車殼上的位置。</translation>
    </message>
    <message>
      <source>Where the nose points, in the file's axes</source>
      <translation>車頭的朝向，以檔案的座標軸表示</translation>
    </message>
    <message>
      <source>Where the part is attached, and the axis that a wheel turns about</source>
      <translation>零件的安裝位置，以及輪子繞著轉的軸</translation>
    </message>
    <message>
      <source>Where the wind blows to: 0° is +X (right), 90° is −Z (ahead), 270° is a head wind.</source>
      <translation>風吹往的方向：0° 是 +X（右方），90° 是 −Z（前方），270° 是逆風。</translation>
    </message>
    <message>
      <source>Where the wind blows to: 0° is +X and 90° is −Z. On the straight, 270° is a headwind.</source>
      <translation>風吹往的方向：0° 為 +X，90° 為 −Z。在直線道上，270° 是逆風。</translation>
    </message>
    <message>
      <source>Whether baking the file afresh gives the manifest that it stores</source>
      <translation>重新烘焙後，是否得到與檔案內相同的物理清單</translation>
    </message>
    <message>
      <source>Whether it has other physics or looks than its namesake in the earlier folder</source>
      <translation>它的物理或外觀是否與較早資料夾中的同名檔案不同</translation>
    </message>
    <message>
      <source>Whether the bullets get clear of the launcher</source>
      <translation>子彈能否離開發射器</translation>
    </message>
    <message>
      <source>Why is this acceptable?</source>
      <translation>這項警告為什麼可以接受？</translation>
    </message>
    <message>
      <source>Why: {causes}</source>
      <translation>原因：{causes}</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Wide off-road lugs on a steel hub</source>
      <translation>寬版越野胎，鋼製輪框</translation>
    </message>
    <message>
      <source>Widest spread</source>
      <translation>最大差距</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>寬度</translation>
    </message>
    <message>
      <source>Width, height and length of the bounding box.</source>
      <translation>邊界框的寬、高、長。</translation>
    </message>
    <message>
      <source>Wind</source>
      <translation>風</translation>
    </message>
    <message>
      <source>Wind (m/s)</source>
      <translation>風速 (m/s)</translation>
    </message>
    <message>
      <source>Wind {speed}</source>
      <translation>風 {speed}</translation>
    </message>
    <message>
      <source>Windows-1252 (Western)</source>
      <translation>Windows-1252（西歐語系）</translation>
    </message>
    <message>
      <source>With a battery that can supply all of the input power.</source>
      <translation>假設電池能供應全部的輸入功率。</translation>
    </message>
    <message>
      <source>With its holes closed, the export measures {read_g} where the estimate is {shown_g}, before any rescaling.</source>
      <translation>補上破洞後，匯出的檔案量得 {read_g}，而估計值是 {shown_g}（皆為縮放前）。</translation>
    </message>
    <message>
      <source>With over {limit} nodes, overlaps are not looked for, and all faces cool in air.</source>
      <translation>節點超過 {limit} 個，因此不檢查重疊，且所有面都計入空氣散熱。</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Within the limits, {name} is the best: {share} less. Only a race shows if it is faster.</source>
      <translation>在限制之內，最佳的是「{name}」，少了 {share}。是否更快，要比賽才知道。</translation>
    </message>
    <message>
      <source>Without road, after the ramp. A slow car falls in.</source>
      <translation>斜坡之後沒有路面的一段。太慢的車會掉下去。</translation>
    </message>
    <message>
      <source>Wood</source>
      <translation>木材</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>處理中…</translation>
    </message>
    <message>
      <source>Workspaces</source>
      <translation>工作區</translation>
    </message>
    <message>
      <source>Worse</source>
      <translation>較差</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>寫入</translation>
    </message>
    <message>
      <source>Write "format": 1</source>
      <translation>請寫成 "format": 1</translation>
    </message>
    <message>
      <source>Write Catalogue…</source>
      <translation>寫入目錄檔…</translation>
    </message>
    <message>
      <source>Write a list, in square brackets</source>
      <translation>請寫成以方括號括住的清單</translation>
    </message>
    <message>
      <source>Write a number of 0 or more, such as 1500 or 0.6, without a unit</source>
      <translation>請填入 0 以上的數字，例如 1500 或 0.6，不要加單位</translation>
    </message>
    <message>
      <source>Write a number there, or export it again</source>
      <translation>請在該處填入數字，或重新匯出</translation>
    </message>
    <message>
      <source>Write an object with a digest, a code and a reason</source>
      <translation>請寫成含有 digest、code 與 reason 的物件</translation>
    </message>
    <message>
      <source>Write it as {{"format": {version}, …}}</source>
      <translation>請寫成 {{"format": {version}, …}}</translation>
    </message>
    <message>
      <source>Write numbers as in 1500 or 0.6</source>
      <translation>數字請寫成 1500 或 0.6 的形式</translation>
    </message>
    <message>
      <source>Write one with `open4wd catalogue`</source>
      <translation>請用 `open4wd catalogue` 產生</translation>
    </message>
    <message>
      <source>Write paths with /</source>
      <translation>路徑請用 / 分隔</translation>
    </message>
    <message>
      <source>Write some text there, in quotes</source>
      <translation>請在該處填入文字，並加上引號</translation>
    </message>
    <message>
      <source>Write {file}?</source>
      <translation>要寫入 {file} 嗎？</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>正在產生報告</translation>
    </message>
    <message>
      <source>Wrote {file}</source>
      <translation>已寫入 {file}</translation>
    </message>
    <message>
      <source>X to the right, Y up and Z to the rear, from the chassis's origin.</source>
      <translation>以底盤原點為準：X 向右、Y 向上、Z 向後。</translation>
    </message>
    <message>
      <source>X, Y and Z in the pivot's own frame. It is stored at length 1.</source>
      <translation>樞軸自身座標系中的 X、Y、Z，儲存時長度會正規化為 1。</translation>
    </message>
    <message>
      <source>X-Ray</source>
      <translation>X 光</translation>
    </message>
    <message>
      <source>Y (glTF, and Blender's glTF export)</source>
      <translation>Y（glTF 與 Blender 匯出的 glTF）</translation>
    </message>
    <message>
      <source>Y-spokes</source>
      <translation>Y 形輻條</translation>
    </message>
    <message>
      <source>Yaw</source>
      <translation>偏航</translation>
    </message>
    <message>
      <source>Yaw (Y)</source>
      <translation>偏航 (Y)</translation>
    </message>
    <message>
      <source>Yaw moment</source>
      <translation>偏航力矩</translation>
    </message>
    <message>
      <source>Yaw moment by angle</source>
      <translation>各風向的偏航力矩</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Your model</source>
      <translation>你的模型</translation>
    </message>
    <message>
      <source>Your own files stay as they are.</source>
      <translation>你的原始檔案不會變動。</translation>
    </message>
    <message>
      <source>Your shaping is made again on each change. The plot shows the design without it.</source>
      <translation>每次變更都會重新套用你的塑形。剖面圖顯示的是塑形前的設計。</translation>
    </message>
    <message>
      <source>Your work is still open.</source>
      <translation>你編輯的內容都還在。</translation>
    </message>
    <message>
      <source>Z (most CAD programs)</source>
      <translation>Z（多數 CAD 軟體）</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>縮放視角</translation>
    </message>
    <message>
      <source>a mean spread of {spread} (widest {widest_spread}, finishing lost {finish_loss})</source>
      <translation>平均差距 {spread}（最大 {widest_spread}，完賽損失 {finish_loss}）</translation>
    </message>
    <message>
      <source>about {count} min left</source>
      <translation>約剩 {count} 分鐘</translation>
    </message>
    <message>
      <source>about {count} s left</source>
      <translation>約剩 {count} 秒</translation>
    </message>
    <message>
      <source>beyond {rim} by {radial} radially, {axial} axially</source>
      <translation>超出 {rim}：徑向 {radial}，軸向 {axial}</translation>
    </message>
    <message>
      <source>breaks sooner</source>
      <translation>較快損壞</translation>
    </message>
    <message>
      <source>bullets' exit</source>
      <translation>子彈出口</translation>
    </message>
    <message>
      <source>colliders</source>
      <translation>碰撞體</translation>
    </message>
    <message>
      <source>configured_output_w is {output} W, but a battery of {volume_m3} gives at most {limit} W.</source>
      <translation>configured_output_w 為 {output} W，但 {volume_m3} 的電池最多只能輸出 {limit} W。</translation>
    </message>
    <message>
      <source>cylinder Ø{size}</source>
      <translation>圓柱 Ø{size}</translation>
    </message>
    <message>
      <source>drags less on the wall</source>
      <translation>與護牆的摩擦較小</translation>
    </message>
    <message>
      <source>drags more on the wall</source>
      <translation>與護牆的摩擦較大</translation>
    </message>
    <message>
      <source>estimating the time left</source>
      <translation>正在估算剩餘時間</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>無法套用</translation>
    </message>
    <message>
      <source>glTF binary</source>
      <translation>glTF 二進位檔</translation>
    </message>
    <message>
      <source>grazes {rim}</source>
      <translation>擦到 {rim}</translation>
    </message>
    <message>
      <source>hull of {count} points</source>
      <translation>凸包（{count} 點）</translation>
    </message>
    <message>
      <source>in no rim</source>
      <translation>不在外圈內</translation>
    </message>
    <message>
      <source>in {rim}</source>
      <translation>在 {rim} 內</translation>
    </message>
    <message>
      <source>in {rim}, flush</source>
      <translation>在 {rim} 內，齊平</translation>
    </message>
    <message>
      <source>in {rim}, {gap} clear</source>
      <translation>在 {rim} 內，間隙 {gap}</translation>
    </message>
    <message>
      <source>its own cutting</source>
      <translation>遊戲自己的切分</translation>
    </message>
    <message>
      <source>its process ended</source>
      <translation>其處理程序已結束</translation>
    </message>
    <message>
      <source>lasts longer</source>
      <translation>較耐用</translation>
    </message>
    <message>
      <source>less can touch the track</source>
      <translation>可能碰到賽道的部位較少</translation>
    </message>
    <message>
      <source>less downforce</source>
      <translation>下壓力較小</translation>
    </message>
    <message>
      <source>less drag</source>
      <translation>阻力較小</translation>
    </message>
    <message>
      <source>less to accelerate, less load on the tires</source>
      <translation>加速負擔較小、輪胎荷重較小</translation>
    </message>
    <message>
      <source>marker</source>
      <translation>標記</translation>
    </message>
    <message>
      <source>mass only, sticks out {miss}</source>
      <translation>只計質量，凸出 {miss}</translation>
    </message>
    <message>
      <source>meets the wall later</source>
      <translation>較晚碰到護牆</translation>
    </message>
    <message>
      <source>meets the wall sooner</source>
      <translation>較早碰到護牆</translation>
    </message>
    <message>
      <source>more can touch the track</source>
      <translation>可能碰到賽道的部位較多</translation>
    </message>
    <message>
      <source>more downforce</source>
      <translation>下壓力較大</translation>
    </message>
    <message>
      <source>more drag</source>
      <translation>阻力較大</translation>
    </message>
    <message>
      <source>more to accelerate, more load on the tires</source>
      <translation>加速負擔較大、輪胎荷重較大</translation>
    </message>
    <message>
      <source>mount template</source>
      <translation>掛點範本</translation>
    </message>
    <message>
      <source>moved</source>
      <translation>已移動</translation>
    </message>
    <message>
      <source>no wind</source>
      <translation>無風</translation>
    </message>
    <message>
      <source>none, mass only</source>
      <translation>無，只計質量</translation>
    </message>
    <message>
      <source>off</source>
      <translation>停用</translation>
    </message>
    <message>
      <source>on</source>
      <translation>啟用</translation>
    </message>
    <message>
      <source>out of {rim}</source>
      <translation>凸出 {rim}</translation>
    </message>
    <message>
      <source>outer rim</source>
      <translation>滾動外圈</translation>
    </message>
    <message>
      <source>over {length}</source>
      <translation>大於 {length}</translation>
    </message>
    <message>
      <source>physics_manifest_digest is not the digest of the stored manifest.</source>
      <translation>physics_manifest_digest 與儲存的物理清單不符。</translation>
    </message>
    <message>
      <source>quicker to spin up</source>
      <translation>轉速提升較快</translation>
    </message>
    <message>
      <source>retired</source>
      <translation>已不需要</translation>
    </message>
    <message>
      <source>rolls less freely</source>
      <translation>滾動較不順暢</translation>
    </message>
    <message>
      <source>rolls more freely</source>
      <translation>滾動較順暢</translation>
    </message>
    <message>
      <source>round, but clear of the ground</source>
      <translation>圓形，但不著地</translation>
    </message>
    <message>
      <source>similarity</source>
      <translation>相似度</translation>
    </message>
    <message>
      <source>simplifying</source>
      <translation>網格簡化</translation>
    </message>
    <message>
      <source>skill_slots lists {count} skills, but a chip of {volume_m3} has room for {limit}.</source>
      <translation>skill_slots 列了 {count} 項技能，但 {volume_m3} 的晶片只容得下 {limit} 項。</translation>
    </message>
    <message>
      <source>skill_slots lists {skill} more than once.</source>
      <translation>skill_slots 重複列出了 {skill}。</translation>
    </message>
    <message>
      <source>slips less</source>
      <translation>較不易打滑</translation>
    </message>
    <message>
      <source>slips more</source>
      <translation>較容易打滑</translation>
    </message>
    <message>
      <source>slower to spin up</source>
      <translation>轉速提升較慢</translation>
    </message>
    <message>
      <source>the car rides higher, no faster</source>
      <translation>車身較高，極速不變</translation>
    </message>
    <message>
      <source>the car rides lower, no slower</source>
      <translation>車身較低，極速不變</translation>
    </message>
    <message>
      <source>wind {speed:g} m/s</source>
      <translation>風速 {speed:g} m/s</translation>
    </message>
    <message>
      <source>{bodies} finished no start both with and without aero in {condition}, which misses the aim.</source>
      <translation>在「{condition}」下，{bodies} 沒有任何一次起跑在有、無空力時都完賽，因此不符合目標。</translation>
    </message>
    <message>
      <source>{built} of {count}</source>
      <translation>{built} / {count}</translation>
    </message>
    <message>
      <source>{b} against {a} on {track} is a trade-off.</source>
      <translation>在 {track} 上，{b} 與 {a} 各有得失。</translation>
    </message>
    <message>
      <source>{b} against {a} on {track}: these runs cannot tell.</source>
      <translation>在 {track} 上比較 {b} 與 {a}：這些試跑還看不出高下。</translation>
    </message>
    <message>
      <source>{b} is better than {a} on {track}.</source>
      <translation>在 {track} 上，{b} 優於 {a}。</translation>
    </message>
    <message>
      <source>{b} is worse than {a} on {track}.</source>
      <translation>在 {track} 上，{b} 不如 {a}。</translation>
    </message>
    <message>
      <source>{b} races the same as {a} on {track}.</source>
      <translation>在 {track} 上，{b} 與 {a} 表現相同。</translation>
    </message>
    <message>
      <source>{character}</source>
      <translation>{character}型</translation>
    </message>
    <message>
      <source>{colour} is not a colour.</source>
      <translation>{colour} 不是顏色。</translation>
    </message>
    <message>
      <source>{count:,} designs tried.</source>
      <translation>已嘗試 {count:,} 個設計。</translation>
    </message>
    <message>
      <source>{count} active</source>
      <translation>{count} 個作用中</translation>
    </message>
    <message>
      <source>{count} chosen</source>
      <translation>已選 {count} 個</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} 分鐘</translation>
    </message>
    <message>
      <source>{count} more nodes had a missing or repeated name, and were given a new one.</source>
      <translation>另有 {count} 個節點的名稱空白或重複，已重新命名。</translation>
    </message>
    <message>
      <source>{count} nodes</source>
      <translation>{count} 個節點</translation>
    </message>
    <message>
      <source>{count} nodes are called {node}, and the game needs unique names. Export it for the game from here (open4wd export --for game).</source>
      <translation>有 {count} 個節點都叫 {node}，而遊戲要求名稱不可重複。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>{count} of {limit}</source>
      <translation>{count} / {limit}</translation>
    </message>
    <message>
      <source>{count} shown</source>
      <translation>顯示 {count} 個</translation>
    </message>
    <message>
      <source>{count} small overlaps count about {mass} twice in all.</source>
      <translation>{count} 處輕微重疊，合計約 {mass} 被重複計算。</translation>
    </message>
    <message>
      <source>{cutter} does not reach into {node}.</source>
      <translation>{cutter} 沒有伸入 {node}。</translation>
    </message>
    <message>
      <source>{depth} below the tires</source>
      <translation>比輪胎低 {depth}</translation>
    </message>
    <message>
      <source>{distance} from the axle</source>
      <translation>距輪軸 {distance}</translation>
    </message>
    <message>
      <source>{done:,} of {total:,} runs are done</source>
      <translation>已完成 {done:,} / {total:,} 次試跑</translation>
    </message>
    <message>
      <source>{done:,} of {total:,} runs, {time_left}</source>
      <translation>已跑 {done:,} / {total:,} 次，{time_left}</translation>
    </message>
    <message>
      <source>{done} of {count} checked</source>
      <translation>已檢查 {done} / {count}</translation>
    </message>
    <message>
      <source>{factor} (what-if)</source>
      <translation>{factor}（假設）</translation>
    </message>
    <message>
      <source>{field} is a key that baking does not write.</source>
      <translation>{field} 不是烘焙會寫入的鍵。</translation>
    </message>
    <message>
      <source>{field} is not accepted: weather never changes restitution. Remove it.</source>
      <translation>不接受 {field}：天氣不會改變恢復係數。請移除它。</translation>
    </message>
    <message>
      <source>{field} is not accepted: wind is a speed. Set weather.wind_speed_mps, from 0 to 30 m/s.</source>
      <translation>不接受 {field}：風以速度表示。請設定 weather.wind_speed_mps，範圍 0 到 30 m/s。</translation>
    </message>
    <message>
      <source>{field} is not stored, but the file bakes to {rebuilt}.</source>
      <translation>檔案未儲存 {field}，但重新烘焙的結果為 {rebuilt}。</translation>
    </message>
    <message>
      <source>{field} is only for the mechanism “{mechanism}”. Remove it.</source>
      <translation>{field} 只適用於「{mechanism}」機構。請將它移除。</translation>
    </message>
    <message>
      <source>{field} is required for this part. Set it in the editor, or as a custom property.</source>
      <translation>此零件必須有 {field}。請在編輯器中設定，或加為自訂屬性。</translation>
    </message>
    <message>
      <source>{field} is required. Add it to the track's extras.</source>
      <translation>必須設定 {field}。請把它加入賽道的 extras。</translation>
    </message>
    <message>
      <source>{field} is unknown to the game, and has no effect. The nearest key is {nearest}.</source>
      <translation>遊戲不認得 {field}，它不會有作用。最接近的鍵是 {nearest}。</translation>
    </message>
    <message>
      <source>{field} is {found}, but the scene has no node of that name.</source>
      <translation>{field} 是 {found}，但場景中沒有這個名稱的節點。</translation>
    </message>
    <message>
      <source>{field} is {found}, which is a mesh. A route point must be an empty.</source>
      <translation>{field} 是 {found}，它是網格。路線點必須是空物件。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a JSON object.</source>
      <translation>{field} 是 {found}，但必須是 JSON 物件。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a list of objects.</source>
      <translation>{field} 為 {found}，必須是物件清單。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a list.</source>
      <translation>{field} 是 {found}，但必須是清單。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a number above 0.</source>
      <translation>{field} 為 {found}，必須是大於 0 的數字。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a number from {low} to {high}.</source>
      <translation>{field} 為 {found}，必須是 {low} 到 {high} 之間的數字。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a vector of length 1, such as [0, 1, 0].</source>
      <translation>{field} 為 {found}，必須是長度為 1 的向量，例如 [0, 1, 0]。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a whole number from {low} to {high}.</source>
      <translation>{field} 為 {found}，必須是 {low} 到 {high} 之間的整數。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be a whole number of milliwatts.</source>
      <translation>{field} 為 {found}，換算成毫瓦必須是整數。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be one of: {choices}.</source>
      <translation>{field} 為 {found}，必須是下列之一：{choices}。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be three numbers that are not all 0.</source>
      <translation>{field} 是 {found}，但必須是三個不全為 0 的數字。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must be true or false.</source>
      <translation>{field} 為 {found}，必須是 true 或 false。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must list sibling mesh nodes named Chain_Segment_1, _2 and so on, without gaps.</source>
      <translation>{field} 為 {found}，必須列出同層的網格節點，依序命名為 Chain_Segment_1、_2 等，不可跳號。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must name a mesh node: {choices}.</source>
      <translation>{field} 為 {found}，必須是網格節點的名稱：{choices}。</translation>
    </message>
    <message>
      <source>{field} is {found}. It must name an empty, such as Pivot_1.</source>
      <translation>{field} 為 {found}，必須是空物件的名稱，例如 Pivot_1。</translation>
    </message>
    <message>
      <source>{field} is {stored}, but only version {rebuilt} is admitted. Run: {command}</source>
      <translation>{field} 為 {stored}，但只接受第 {rebuilt} 版。請執行：{command}</translation>
    </message>
    <message>
      <source>{figure} is stored as {stored}, but the file bakes to {rebuilt} (field {field}).</source>
      <translation>{figure} 儲存的值是 {stored}，但檔案烘焙出 {rebuilt}（欄位 {field}）。</translation>
    </message>
    <message>
      <source>{file} is ignored: rename it {name}</source>
      <translation>{file} 未被採用：請改名為 {name}</translation>
    </message>
    <message>
      <source>{file}: the key “{key}” is unknown, and has no effect. The nearest is “{nearest}”.</source>
      <translation>{file}：無法辨識鍵「{key}」，它不會有作用。最接近的是「{nearest}」。</translation>
    </message>
    <message>
      <source>{file}: the key “{key}” was given twice, and only the last counts.</source>
      <translation>{file}：鍵「{key}」重複出現，只採用最後一個。</translation>
    </message>
    <message>
      <source>{file}: {cause}. {remedy}.</source>
      <translation>{file}：{cause}。{remedy}。</translation>
    </message>
    <message>
      <source>{fix}: {count} of {total} nodes</source>
      <translation>{fix}：{total} 個節點中的 {count} 個</translation>
    </message>
    <message>
      <source>{force} at {speed}</source>
      <translation>{speed} 時 {force}</translation>
    </message>
    <message>
      <source>{force}, never reached</source>
      <translation>{force}，不會達到</translation>
    </message>
    <message>
      <source>{force}, scaling by {scale}</source>
      <translation>{force}，縮為 {scale} 倍</translation>
    </message>
    <message>
      <source>{found_share} of the triangles have almost no area, most of them in {node}, and the game takes {limit_share}. Export it for the game, or give the smallest details fewer triangles.</source>
      <translation>有 {found_share} 的三角形幾乎沒有面積（多數在 {node}），遊戲上限為 {limit_share}。請改用「匯出給遊戲」，或減少細部的三角形。</translation>
    </message>
    <message>
      <source>{found} is not a value for {name}. Choose among {known}.</source>
      <translation>{found} 不是 {name} 可用的值。請從 {known} 中選擇。</translation>
    </message>
    <message>
      <source>{found} is not a value for {name}. Give numbers from 0 to {most:,}, with commas between.</source>
      <translation>{found} 不是 {name} 的有效值。請輸入 0 到 {most:,} 的數字，並以逗號分隔。</translation>
    </message>
    <message>
      <source>{found} is not a vehicle format</source>
      <translation>{found} 不是有效的車輛格式版本</translation>
    </message>
    <message>
      <source>{length} above</source>
      <translation>上方 {length}</translation>
    </message>
    <message>
      <source>{length} ahead</source>
      <translation>前方 {length}</translation>
    </message>
    <message>
      <source>{length} behind</source>
      <translation>後方 {length}</translation>
    </message>
    <message>
      <source>{length} below</source>
      <translation>下方 {length}</translation>
    </message>
    <message>
      <source>{length} loop, {count} points</source>
      <translation>一圈 {length}，{count} 個點</translation>
    </message>
    <message>
      <source>{length}, {count} points</source>
      <translation>{length}，{count} 個點</translation>
    </message>
    <message>
      <source>{mass} less mass, and {intake} less damage and heat.</source>
      <translation>質量減少 {mass}，損傷與受熱減少 {intake}。</translation>
    </message>
    <message>
      <source>{material} is not one of the game's materials.</source>
      <translation>{material} 不是遊戲中的材質。</translation>
    </message>
    <message>
      <source>{message} Likewise {count} more: {nodes}</source>
      <translation>{message}另有 {count} 個相同情況：{nodes}</translation>
    </message>
    <message>
      <source>{mounts} was missing, and was added at the centre of the part.</source>
      <translation>缺少 {mounts}，已加在零件中心。</translation>
    </message>
    <message>
      <source>{mounts} was missing, and was added at the centre, with the axle along {axis}.</source>
      <translation>缺少 {mounts}，已加在中心，輪軸沿 {axis} 方向。</translation>
    </message>
    <message>
      <source>{mounts} was missing, and was added on the axle.</source>
      <translation>缺少 {mounts}，已加在輪軸上。</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} 已存在，要取代嗎？</translation>
    </message>
    <message>
      <source>{name} at {position}</source>
      <translation>{name}，位於 {position}</translation>
    </message>
    <message>
      <source>{name} at {speed}: drag {drag}, downforce {downforce}. Coefficients {coefficients}; lift factor {factor}.</source>
      <translation>{name} 在 {speed} 時：阻力 {drag}，下壓力 {downforce}。空力常數 {coefficients}；升力係數 {factor}。</translation>
    </message>
    <message>
      <source>{name} beat {own}. Improve This Wheel opens it in the designer.</source>
      <translation>{name} 勝過 {own}。可從「改良這個輪子」在設計器中開啟它。</translation>
    </message>
    <message>
      <source>{name} came first of {count} designs. This is its final, on fresh starts; Undo leads back to the heat.</source>
      <translation>{name} 在 {count} 個設計中排名第一。這是它用全新起跑進行的決賽；「復原」可回到預賽。</translation>
    </message>
    <message>
      <source>{name} cannot be {found}.</source>
      <translation>{name} 不可為 {found}。</translation>
    </message>
    <message>
      <source>{name} declares no part type, so it is shown as: {type}.</source>
      <translation>{name} 未宣告零件類型，因此以「{type}」顯示。</translation>
    </message>
    <message>
      <source>{name} has errors, so it cannot race. Choose another.</source>
      <translation>{name} 有錯誤，無法比賽。請選擇另一個。</translation>
    </message>
    <message>
      <source>{name} holds runs that this study lacks ({count:,}). Saving here would lose them.</source>
      <translation>{name} 存有這項研究所沒有的試跑（{count:,} 次）。存到這裡會失去它們。</translation>
    </message>
    <message>
      <source>{name} in the catalogue</source>
      <translation>目錄檔中的 {name}</translation>
    </message>
    <message>
      <source>{name} is a file that this work is made from. Choose another name for the export.</source>
      <translation>{name} 是這份作品的來源檔案。請為匯出檔另取名稱。</translation>
    </message>
    <message>
      <source>{name} is a part of type “{found}”, and this slot takes “{wanted}”.</source>
      <translation>{name} 的零件類型是「{found}」，但此欄位只能裝「{wanted}」。</translation>
    </message>
    <message>
      <source>{name} is another type of part. Choose one of the same type.</source>
      <translation>{name} 是另一類零件。請選擇同類的零件。</translation>
    </message>
    <message>
      <source>{name} is gone. The last good model stays on screen, and is reloaded when the file comes back.</source>
      <translation>找不到 {name}。畫面保留最後一個正常的模型，檔案回來後會自動重新載入。</translation>
    </message>
    <message>
      <source>{name} is the model that this part follows. Replace it with the part?</source>
      <translation>{name} 是這個零件正在追蹤的模型。要用零件取代它嗎？</translation>
    </message>
    <message>
      <source>{name} is the model that this track follows. Replace it with the track?</source>
      <translation>{name} 是這條賽道正在追蹤的模型。要用賽道取代它嗎？</translation>
    </message>
    <message>
      <source>{name} is varied twice. Give all its values in one list.</source>
      <translation>{name} 重複出現。請把它的所有數值列在一起。</translation>
    </message>
    <message>
      <source>{name} made no difference: from {low:g} to {high:g}, no body's time moved by {share}.</source>
      <translation>{name}沒有影響：從 {low:g} 到 {high:g}，各車殼的時間變動都不到 {share}。</translation>
    </message>
    <message>
      <source>{name} made no difference: no force passed {peak:.2f} car weights, so it never cut in.</source>
      <translation>{name}沒有影響：空力從未超過車重的 {peak:.2f} 倍，所以從未起作用。</translation>
    </message>
    <message>
      <source>{name} only</source>
      <translation>只有 {name}</translation>
    </message>
    <message>
      <source>{name} was not varied about this answer, and may matter.</source>
      <translation>未在這個答案附近改變{name}，它可能有影響。</translation>
    </message>
    <message>
      <source>{name} {value:g} gave {figures}.</source>
      <translation>{name} {value:g} 得到{figures}。</translation>
    </message>
    <message>
      <source>{name}, at least</source>
      <translation>{name}至少</translation>
    </message>
    <message>
      <source>{name}, from</source>
      <translation>{name}下限</translation>
    </message>
    <message>
      <source>{name}, to</source>
      <translation>{name}上限</translation>
    </message>
    <message>
      <source>{name}: {before} → {after}, {effect}.</source>
      <translation>{name}：{before} → {after}，{effect}。</translation>
    </message>
    <message>
      <source>{node} and {other} are {distance_m} apart. Keep them at least {limit_m} apart.</source>
      <translation>{node} 與 {other} 相距 {distance_m}。請至少相隔 {limit_m}。</translation>
    </message>
    <message>
      <source>{node} carries {count} magnets, and the game allows {limit} on one entity. Join some.</source>
      <translation>{node} 上有 {count} 個磁鐵，而遊戲只容許每個實體 {limit} 個。請合併一些。</translation>
    </message>
    <message>
      <source>{node} grazes {rim} by {overshoot_m}, so it keeps its collider. Tuck it in to carry mass only.</source>
      <translation>{node} 擦邊超出 {rim} {overshoot_m}，因此保留碰撞體。收進外圈即可只計質量。</translation>
    </message>
    <message>
      <source>{node} had faces turned the wrong way ({count}). They are counted as if corrected.</source>
      <translation>{node} 有 {count} 個面的方向相反，計算時已視為修正。</translation>
    </message>
    <message>
      <source>{node} has a loose sheet of {area_m2} (triangles: {count}). It encloses nothing, so it has no mass.</source>
      <translation>{node} 有一片 {area_m2} 的零散薄片（三角形：{count}）。它沒有圍出體積，所以不計質量。</translation>
    </message>
    <message>
      <source>{node} has a magnet strength but is made of {material}. Only magnet_floor attracts.</source>
      <translation>{node} 設有磁力強度，但材質是 {material}。只有 magnet_floor 會產生吸力。</translation>
    </message>
    <message>
      <source>{node} has a material of its own and one in the list, which the game refuses. Export it for the game from here (open4wd export --for game).</source>
      <translation>{node} 同時有自己的材質和清單中的材質，遊戲會拒收。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>{node} has a position that is NaN or infinite. Mend it in your modelling program.</source>
      <translation>{node} 有 NaN 或無限大的座標。請在建模軟體中修正。</translation>
    </message>
    <message>
      <source>{node} has a position that is infinite, far too large or not a number. Export it again.</source>
      <translation>{node} 的座標為無限大、過大或不是數字。請重新匯出。</translation>
    </message>
    <message>
      <source>{node} has a transform that shears or flattens it. Apply the transform in your modeller.</source>
      <translation>{node} 的變換含有歪斜或壓扁。請在建模軟體中套用變換。</translation>
    </message>
    <message>
      <source>{node} has every face twice, once for each side. Each is counted once.</source>
      <translation>{node} 的每個面都存了正反兩份，只會計算一次。</translation>
    </message>
    <message>
      <source>{node} has no faces to work on.</source>
      <translation>{node} 沒有可處理的面。</translation>
    </message>
    <message>
      <source>{node} has no faces, so it adds no mass. If a modifier such as Screw makes them, export with Apply Modifiers ticked.</source>
      <translation>{node} 沒有任何面，因此不計質量。若它的面是由「螺旋」等修改器產生，匯出時請勾選「套用修改器」。</translation>
    </message>
    <message>
      <source>{node} has no material, so it counts as {material}. Choose one (or pass --material).</source>
      <translation>{node} 沒有材質，暫以 {material} 計算。請選擇材質（或加上 --material）。</translation>
    </message>
    <message>
      <source>{node} has no material, so it counts as {material}. Choose one above.</source>
      <translation>{node} 沒有材質，暫以 {material} 計算。請在上方選擇材質。</translation>
    </message>
    <message>
      <source>{node} has no mesh.</source>
      <translation>{node} 沒有網格。</translation>
    </message>
    <message>
      <source>{node} has no surface within {gap_m}, and the game allows {limit_m}. Snap it onto the road.</source>
      <translation>{node} 周圍 {gap_m} 內沒有表面，遊戲只允許 {limit_m}。請將它貼齊路面。</translation>
    </message>
    <message>
      <source>{node} has no volume: it is a sheet or a line. Give it a thickness, or delete it.</source>
      <translation>{node} 沒有體積，只是薄片或線段。請加上厚度，或將它刪除。</translation>
    </message>
    <message>
      <source>{node} has nothing on one side of that radius.</source>
      <translation>{node} 在這個半徑的某一側沒有任何東西。</translation>
    </message>
    <message>
      <source>{node} has quantised, sparse or meshopt geometry, which the game cannot read. Export it for the game from here (open4wd export --for game).</source>
      <translation>{node} 的幾何經過量化、稀疏或 meshopt 編碼，遊戲無法讀取。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>{node} has several materials ({names}), but a node weighs as one. Split it by material.</source>
      <translation>{node} 有多種材質（{names}），但一個節點只能以一種材質計重。請依材質分割。</translation>
    </message>
    <message>
      <source>{node} has some faces stored again (triangles: {count}). Each face is counted once.</source>
      <translation>{node} 有部分的面重複儲存（三角形：{count}）。每個面只計算一次。</translation>
    </message>
    <message>
      <source>{node} has triangle strips or fans, which the game does not see. Export it for the game from here (open4wd export --for game).</source>
      <translation>{node} 含有三角形帶或三角形扇，遊戲看不到它們。請改用「匯出給遊戲」（open4wd export --for game）。</translation>
    </message>
    <message>
      <source>{node} has triangles with almost no area ({count}), and the game refuses a part with over 5% of them. Exporting for the game removes them.</source>
      <translation>{node} 有幾乎沒有面積的三角形（{count} 個），這類三角形超過 5% 的零件會被遊戲拒收。匯出給遊戲時會將其移除。</translation>
    </message>
    <message>
      <source>{node} has triangles with almost no area ({count}). The game takes a part with up to 5% of them.</source>
      <translation>{node} 有幾乎沒有面積的三角形（{count} 個）。這類三角形不超過 5% 時，遊戲仍會接受。</translation>
    </message>
    <message>
      <source>{node} has two jobs. An actuator needs a node that is not the base or another's.</source>
      <translation>{node} 被重複使用。致動器的節點不能是底座，也不能屬於其他致動器。</translation>
    </message>
    <message>
      <source>{node} has {field}, but a part may not be a magnet. Remove it.</source>
      <translation>{node} 含有 {field}，但零件不能是磁鐵。請將它移除。</translation>
    </message>
    <message>
      <source>{node} has “contact”, which only the nodes of tires and rollers may have.</source>
      <translation>{node} 含有「contact」，但只有輪胎與導輪的節點可以使用。</translation>
    </message>
    <message>
      <source>{node} holds the launcher, so it cannot be a bullet.</source>
      <translation>發射器位於 {node} 之下，所以它不能當作子彈。</translation>
    </message>
    <message>
      <source>{node} is a magnet floor that attracts nothing. Give it the extra magnet_source_strength_n, up to 10.</source>
      <translation>{node} 是磁鐵地板，卻沒有磁力。請在它的 extras 設定 magnet_source_strength_n，最大為 10。</translation>
    </message>
    <message>
      <source>{node} is a mesh, and the game knows a kill zone only as an empty. Replace it with one, scaled to its size.</source>
      <translation>{node} 是網格，而遊戲只認得以空物件表示的出界區。請改用空物件，並縮放到相同大小。</translation>
    </message>
    <message>
      <source>{node} is a second rim beside {other}. The physics view shows two cylinders, but the game gives a wheel only one. Join them into one node.</source>
      <translation>{node} 是 {other} 旁的第二個外圈。物理視圖顯示兩個圓柱，但遊戲中一個輪子只有一個碰撞體。請將它們合併成一個節點。</translation>
    </message>
    <message>
      <source>{node} is all of one material.</source>
      <translation>{node} 只有一種材質。</translation>
    </message>
    <message>
      <source>{node} is all one shell.</source>
      <translation>{node} 只有一個殼體。</translation>
    </message>
    <message>
      <source>{node} is an instance. Change its original in Blender.</source>
      <translation>{node} 是實例。請在 Blender 中修改它的原始物體。</translation>
    </message>
    <message>
      <source>{node} is flat, so it cuts nothing out. Thicken it first.</source>
      <translation>{node} 是平面，挖不掉任何東西。請先加厚。</translation>
    </message>
    <message>
      <source>{node} is flush with {rim}, so it keeps its collider. Tuck it in to carry mass only.</source>
      <translation>{node} 與 {rim} 齊平，因此保留碰撞體。收進外圈即可只計質量。</translation>
    </message>
    <message>
      <source>{node} is made of {material}, which this type of part may not use. Choose another.</source>
      <translation>{node} 的材質是 {material}，這類零件不能使用。請改選其他材質。</translation>
    </message>
    <message>
      <source>{node} is made of “{material}”, which the game does not have. Choose another material.</source>
      <translation>{node} 的材質是「{material}」，但遊戲中沒有這種材質。請改選其他材質。</translation>
    </message>
    <message>
      <source>{node} is measured with its skin at rest. Apply its pose to bake that.</source>
      <translation>{node} 是以蒙皮的靜止姿勢測量的。若要烘焙目前的姿勢，請先套用。</translation>
    </message>
    <message>
      <source>{node} is mirrored by a negative scale, its own or a parent's, which the game refuses. Apply the scale.</source>
      <translation>{node} 因本身或父層的負縮放而被鏡射，遊戲會拒收。請套用縮放。</translation>
    </message>
    <message>
      <source>{node} is not a closed solid. Close its holes first.</source>
      <translation>{node} 不是封閉的實體。請先補洞。</translation>
    </message>
    <message>
      <source>{node} is not a mount that a chassis has, so nothing attaches to it. Check its spelling.</source>
      <translation>{node} 不是底盤的掛點名稱，不會有零件裝在上面。請檢查拼字。</translation>
    </message>
    <message>
      <source>{node} is not a roller mount of a chassis, so it has no tilt.</source>
      <translation>{node} 不是底盤的導輪掛點，沒有傾角。</translation>
    </message>
    <message>
      <source>{node} is not closed (open edges: {count}), and its surfaces lie inside each other. It is weighed as its whole convex hull, so it is probably too heavy.</source>
      <translation>{node} 未封閉（開放邊：{count}），且表面彼此套疊。它以整個凸包計重，因此很可能偏重。</translation>
    </message>
    <message>
      <source>{node} is not closed (open edges: {count}), so its volume and mass are estimates.</source>
      <translation>{node} 未封閉（開放邊：{count}），體積與質量為估計值。</translation>
    </message>
    <message>
      <source>{node} is not listed in {field}, which the game refuses. List, rename or delete it.</source>
      <translation>{node} 未列在 {field} 中，遊戲會拒收。請將它列入、改名或刪除。</translation>
    </message>
    <message>
      <source>{node} is not round, so it has no centre to put on the axle.</source>
      <translation>{node} 不是圓的，沒有可對準輪軸的圓心。</translation>
    </message>
    <message>
      <source>{node} is not round, so its collider is its convex hull. That lies at least {gap_m} from the wheel, and the game allows {limit_m}. Fill or narrow the marked hollows, or make the wheel round.</source>
      <translation>{node} 不是圓的，所以碰撞體是它的凸包。凸包離輪子至少 {gap_m}，遊戲只容許 {limit_m}。請填平或縮窄標示的凹處，或把輪子做圓。</translation>
    </message>
    <message>
      <source>{node} is one solid painted with several materials ({names}), and weighs as {material} throughout. Model each material as a closed solid of its own.</source>
      <translation>{node} 是表面塗上多種材質（{names}）的單一實體，整體以 {material} 計重。請將每種材質各自建成封閉的實體。</translation>
    </message>
    <message>
      <source>{node} is placed by a matrix, which a baked asset may not use. Run: {command}</source>
      <translation>{node} 以矩陣定位，但烘焙資產不得使用矩陣。請執行：{command}</translation>
    </message>
    <message>
      <source>{node} is round, but sits {offset_m} off the axle, so the wheel is out of balance.</source>
      <translation>{node} 是圓的，但偏離輪軸 {offset_m}，輪子因此不平衡。</translation>
    </message>
    <message>
      <source>{node} is round, but {offset_m} off the axle, so it collides as a hull and wobbles.</source>
      <translation>{node} 是圓形，但偏離輪軸 {offset_m}，因此以凸包碰撞且會晃動。</translation>
    </message>
    <message>
      <source>{node} is sheared or flattened, so it points nowhere. Apply its parents' scale.</source>
      <translation>{node} 被歪斜或壓扁，無法判定方向。請套用其父物件的縮放。</translation>
    </message>
    <message>
      <source>{node} is {distance_m} below the chassis, so its roller may scrape the track.</source>
      <translation>{node} 低於底盤 {distance_m}，導輪可能會刮到賽道。</translation>
    </message>
    <message>
      <source>{node} is {distance_m} outside the chassis. Keep it within {limit_m}.</source>
      <translation>{node} 在底盤外 {distance_m} 處。請保持在 {limit_m} 以內。</translation>
    </message>
    <message>
      <source>{node} is {gap_m} from the nearest surface, and the game allows {limit_m}. Snap it onto the road.</source>
      <translation>{node} 距離最近的表面 {gap_m}，遊戲只允許 {limit_m}。請將它貼齊路面。</translation>
    </message>
    <message>
      <source>{node} is {gap_m} from {other}, and the game needs {limit_m} between route points. Move or remove one.</source>
      <translation>{node} 距離 {other} 只有 {gap_m}，遊戲要求路線點相隔 {limit_m}。請移動或刪除其中一個。</translation>
    </message>
    <message>
      <source>{node} is {ratio} times as dense as {other}; the limit within one part is {limit}.</source>
      <translation>{node} 的密度是 {other} 的 {ratio} 倍，同一零件內的上限為 {limit} 倍。</translation>
    </message>
    <message>
      <source>{node} keeps collision in the physics view, but is mass only in the game, where the collider of {other} is near enough to cover it.</source>
      <translation>{node} 在物理視圖中保留碰撞，但在遊戲中只計質量，因為 {other} 的碰撞體已足以涵蓋它。</translation>
    </message>
    <message>
      <source>{node} lies more than 1,000 km from the origin. Check its transform and unit.</source>
      <translation>{node} 距離原點超過 1,000 km。請檢查它的變換與單位。</translation>
    </message>
    <message>
      <source>{node} lies {beyond} m outside the track's bounds. Move it onto the road.</source>
      <translation>{node} 位於賽道範圍外 {beyond} m。請將它移到路面上。</translation>
    </message>
    <message>
      <source>{node} looks like the Boolean cutter of {other}, and adds {mass_g}. Leave it out of the export.</source>
      <translation>{node} 看起來是 {other} 的布林切割物件，使質量多了 {mass_g}。匯出時請排除它。</translation>
    </message>
    <message>
      <source>{node} moves alone, so the game gives it one convex piece. That lies {gap_m} from it, and the game allows {limit_m}. Fill or narrow the marked hollows.</source>
      <translation>{node} 會單獨移動，所以遊戲只給它一個凸塊。凸塊離它 {gap_m}，而遊戲只容許 {limit_m}。請填平或縮小標出的凹處。</translation>
    </message>
    <message>
      <source>{node} must be an empty in the scene. Rename the node that has its name.</source>
      <translation>{node} 必須是場景中的空物件。請將同名的節點重新命名。</translation>
    </message>
    <message>
      <source>{node} must stay rigid, so it cannot be scaled.</source>
      <translation>{node} 必須保持剛性，無法縮放。</translation>
    </message>
    <message>
      <source>{node} names the material {own}, but the file's materials list says {listed}, and the list wins. Pick the material here, or remove the entry.</source>
      <translation>{node} 指定的材質是 {own}，但檔案的 materials 清單寫的是 {listed}，以清單為準。請在這裡選擇材質，或移除該項目。</translation>
    </message>
    <message>
      <source>{node} needs Mount_Chip as well, because a chip controls the weapon.</source>
      <translation>武器由晶片控制，因此 {node} 必須搭配 Mount_Chip。</translation>
    </message>
    <message>
      <source>{node} no longer has the look that was coloured.</source>
      <translation>{node} 已沒有當初上色的外觀。</translation>
    </message>
    <message>
      <source>{node} overlaps {other} by about {volume_m3}, so about {mass_g} is counted twice.</source>
      <translation>{node} 與 {other} 重疊約 {volume_m3}，約有 {mass_g} 被重複計算。</translation>
    </message>
    <message>
      <source>{node} stands {beyond_m} outside the collider of {other}, and the game allows {limit_m}. The physics view gives it a collider of its own, but the game gives a wheel only one.</source>
      <translation>{node} 超出 {other} 的碰撞體 {beyond_m}，遊戲只容許 {limit_m}。物理視圖會給它獨立的碰撞體，但遊戲中一個輪子只有一個。</translation>
    </message>
    <message>
      <source>{node} stands {beyond_m} outside the part's one hull, which has at most 98 points, and the game allows {limit_m}. Give the outline fewer corners.</source>
      <translation>{node} 凸出零件唯一的凸包 {beyond_m}（凸包最多 98 個點），而遊戲只容許 {limit_m}。請減少輪廓的轉角。</translation>
    </message>
    <message>
      <source>{node} was “{before}” and is now “{after}”.</source>
      <translation>{node} 從「{before}」變成「{after}」。</translation>
    </message>
    <message>
      <source>{node} would be flat or infinitely large.</source>
      <translation>{node} 會被壓扁或變得無限大。</translation>
    </message>
    <message>
      <source>{node} would fall into {count} pieces, far more than a part may have.</source>
      <translation>{node} 會分成 {count} 塊，遠超過一個零件的上限。</translation>
    </message>
    <message>
      <source>{node}: at {along}, radius {radius}</source>
      <translation>{node}：軸向 {along}，半徑 {radius}</translation>
    </message>
    <message>
      <source>{node}: {share} of the mass</source>
      <translation>{node}：佔質量的 {share}</translation>
    </message>
    <message>
      <source>{now}, compared with {earlier}</source>
      <translation>{now}，與 {earlier} 比較</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>第 {number} 個，共 {count} 個</translation>
    </message>
    <message>
      <source>{number} {name}, slot {slot}</source>
      <translation>{number} {name}，起跑位 {slot}</translation>
    </message>
    <message>
      <source>{place} holds NaN or infinity</source>
      <translation>{place} 含有 NaN 或無限大</translation>
    </message>
    <message>
      <source>{place} holds the text “{text}”, which the game refuses. Remove it from that custom property.</source>
      <translation>{place} 含有遊戲拒收的文字「{text}」。請將它從該自訂屬性中移除。</translation>
    </message>
    <message>
      <source>{place} is missing or malformed</source>
      <translation>{place} 遺失或格式有誤</translation>
    </message>
    <message>
      <source>{place} is nested {count} deep, and the game takes {limit}. Flatten or remove that custom property.</source>
      <translation>{place} 巢狀達 {count} 層，遊戲上限為 {limit} 層。請減少該自訂屬性的層數，或將其移除。</translation>
    </message>
    <message>
      <source>{program} could not be started to read it ({reason})</source>
      <translation>無法啟動 {program} 來讀取它（{reason}）</translation>
    </message>
    <message>
      <source>{program} could not export it ({reason:.300})</source>
      <translation>{program} 無法匯出它（{reason:.300}）</translation>
    </message>
    <message>
      <source>{runs:,} runs take about {minutes:,} min.</source>
      <translation>{runs:,} 次試跑約需 {minutes:,} 分鐘。</translation>
    </message>
    <message>
      <source>{scale}, undone by {undo}</source>
      <translation>{scale}（還原：{undo}）</translation>
    </message>
    <message>
      <source>{seconds:.1f} s · frame {frame}</source>
      <translation>{seconds:.1f} s · 第 {frame} 影格</translation>
    </message>
    <message>
      <source>{share} of weight needs {value}.</source>
      <translation>要達到車重的 {share}，需設為 {value}。</translation>
    </message>
    <message>
      <source>{slot}: the chassis has no {mount}. Add that mount, or empty the slot.</source>
      <translation>{slot}：底盤沒有 {mount}。請新增該掛點，或清空此欄位。</translation>
    </message>
    <message>
      <source>{slot}: the model would be {as_read_m} across, so it was scaled to {size_m}. For another size, save it from the Part workspace.</source>
      <translation>{slot}：模型的最長邊原本會是 {as_read_m}，已縮放到 {size_m}。若要其他尺寸，請在「零件」工作區儲存它。</translation>
    </message>
    <message>
      <source>{slot}: the part has errors ({codes}). Open it to see them.</source>
      <translation>{slot}：零件有錯誤（{codes}），請開啟零件查看。</translation>
    </message>
    <message>
      <source>{slot}: the part has no usable mount that matches {mount}.</source>
      <translation>{slot}：零件沒有可對應 {mount} 的掛點。</translation>
    </message>
    <message>
      <source>{slot}: the part has warnings ({codes}). Open it to see them.</source>
      <translation>{slot}：零件有警告（{codes}），請開啟零件查看。</translation>
    </message>
    <message>
      <source>{slot}: the slot is empty, and every car needs this part.</source>
      <translation>{slot}：欄位是空的，但每輛車都必須安裝此零件。</translation>
    </message>
    <message>
      <source>{slot}: the slot takes a part of type {wanted}, and this one has type {found}.</source>
      <translation>{slot}：此欄位需要 {wanted} 類型的零件，目前的類型是 {found}。</translation>
    </message>
    <message>
      <source>{slot}: {error}</source>
      <translation>{slot}：{error}</translation>
    </message>
    <message>
      <source>{slot}: {name} clears the ground by {height_m}, and needs {limit_m}.</source>
      <translation>{slot}：{name} 離地 {height_m}，至少需要 {limit_m}。</translation>
    </message>
    <message>
      <source>{slot}: {name} reaches {depth_m} below the tires, at {place_m}.</source>
      <translation>{slot}：{name} 比輪胎底部低 {depth_m}，位置在 {place_m}。</translation>
    </message>
    <message>
      <source>{slot}: {name} reaches {depth_m} below the tires, at {place_m}. The deepest of {count} places.</source>
      <translation>{slot}：{name} 比輪胎底部低 {depth_m}，位置在 {place_m}。這是 {count} 處之中最深的一處。</translation>
    </message>
    <message>
      <source>{track}: ● a run, × did not finish, ◆ the mean</source>
      <translation>{track}：● 一次試跑，× 未完賽，◆ 平均</translation>
    </message>
    <message>
      <source>{turn}° left</source>
      <translation>左 {turn}°</translation>
    </message>
    <message>
      <source>{turn}° right</source>
      <translation>右 {turn}°</translation>
    </message>
    <message>
      <source>{type} from the Part tab</source>
      <translation>使用「零件」分頁的{type}</translation>
    </message>
    <message>
      <source>{type} is not a type of part.</source>
      <translation>{type} 不是零件類型。</translation>
    </message>
    <message>
      <source>{unit} is not a known unit.</source>
      <translation>{unit} 不是已知的單位。</translation>
    </message>
    <message>
      <source>{up} and {nose} are not two different axes.</source>
      <translation>{up} 和 {nose} 不是兩個不同的軸。</translation>
    </message>
    <message>
      <source>{used} of {most}</source>
      <translation>{used} / {most}</translation>
    </message>
    <message>
      <source>{variant} broke parts in {count} of {starts} runs: {parts}.</source>
      <translation>{variant} 在 {starts} 次試跑中有 {count} 次零件損壞：{parts}。</translation>
    </message>
    <message>
      <source>{variant} met no patch in {count} of {starts} runs on {track}, so those repeat a dry run.</source>
      <translation>{variant} 在 {track} 的 {starts} 趟中有 {count} 趟沒遇到天氣區塊，所以那幾趟與乾地相同。</translation>
    </message>
    <message>
      <source>{variant} would wear out a tire after {laps} laps of {track}, and the game races three by default.</source>
      <translation>{variant} 在 {track} 跑 {laps} 圈後就會磨壞輪胎，而遊戲預設跑三圈。</translation>
    </message>
    <message>
      <source>{volume} (estimated)</source>
      <translation>{volume}（估計值）</translation>
    </message>
    <message>
      <source>{wheel_slot}: cuts {depth_m} into {name} ({slot}) as it turns, at {place_m}.</source>
      <translation>{wheel_slot}：轉動時切入 {name}（{slot}）{depth_m}，位置在 {place_m}。</translation>
    </message>
    <message>
      <source>{wheel_slot}: cuts {depth_m} into {name} ({slot}) as it turns, at {place_m}. The deepest of {count} places.</source>
      <translation>{wheel_slot}：轉動時切入 {name}（{slot}）{depth_m}，位置在 {place_m}。這是 {count} 處之中最深的一處。</translation>
    </message>
    <message>
      <source>— into wind   ╌ away</source>
      <translation>— 轉向迎風   ╌ 背風</translation>
    </message>
    <message>
      <source>“{fix}” finds nothing that would help here.</source>
      <translation>「{fix}」在這裡找不到可改善之處。</translation>
    </message>
    <message>
      <source>“{key}” cannot be {value}</source>
      <translation>「{key}」不能是 {value}</translation>
    </message>
    <message>
      <source>“{key}” is missing</source>
      <translation>缺少「{key}」</translation>
    </message>
    <message>
      <source>“{name:.70}” is mapped to “{material:.70}”, which is no material; the nearest is {nearest}</source>
      <translation>「{name:.70}」對應到「{material:.70}」，但沒有這種材質；最接近的是 {nearest}</translation>
    </message>
    <message>
      <source>“{text}” could be {whole} or {decimal}. Type one of them.</source>
      <translation>「{text}」可能是 {whole} 或 {decimal}。請輸入其中一個。</translation>
    </message>
    <message>
      <source>“{text}” is not a number. Type one such as 1.5, 1,5 or 360/8.</source>
      <translation>「{text}」不是數字。請輸入如 1.5、1,5 或 360/8 的數值。</translation>
    </message>
    <message>
      <source>“{type}” is not a part type. Choose one above.</source>
      <translation>「{type}」不是零件類型。請在上方選擇。</translation>
    </message>
    <message>
      <source>“{type}” is not a part type. Choose one in the editor (or pass --type): {types}.</source>
      <translation>「{type}」不是零件類型。請在編輯器中選擇（或加上 --type）：{types}。</translation>
    </message>
    <message>
      <source>“{value}” is not a known {option}</source>
      <translation>「{value}」不是 {option} 可用的值</translation>
    </message>
    <message>
      <source>…and more. Copy the list to see them all.</source>
      <translation>…還有更多。複製清單即可看到全部。</translation>
    </message>
    <message>
      <source>…and {count} more.</source>
      <translation>…另有 {count} 項。</translation>
    </message>
    <message>
      <source>● the trade-off front, ★ this wheel, dashed: the limit</source>
      <translation>● 最佳取捨，★ 這個輪子，虛線：限制</translation>
    </message>
  </context>
</TS>
