<?xml version="1.0" encoding="UTF-8"?>
<!-- Two one-way streets cross under a signal, and from the west there is a left turn. -->
<net version="1.9">
  <edge id="west"><lane id="west_0" index="0" speed="13.9" length="94" shape="-100,0 -6,0"/></edge>
  <edge id="east"><lane id="east_0" index="0" speed="13.9" length="94" shape="6,0 100,0"/></edge>
  <edge id="south"><lane id="south_0" index="0" speed="13.9" length="94" shape="0,-100 0,-6"/></edge>
  <edge id="north"><lane id="north_0" index="0" speed="13.9" length="94" shape="0,6 0,100"/></edge>
  <edge id=":left" function="internal"><lane id=":left_0" index="0" speed="6" length="9.3" shape="-6,0 -3,0.8 -0.8,3 0,6"/></edge>
  <tlLogic id="middle" type="static" programID="0" offset="0">
    <phase duration="20" state="GGr"/>
    <phase duration="3" state="yyr"/>
    <phase duration="20" state="rrG"/>
    <phase duration="3" state="rry"/>
  </tlLogic>
  <connection from="west" to="east" fromLane="0" toLane="0" tl="middle" linkIndex="0" dir="s" state="O"/>
  <connection from="west" to="north" fromLane="0" toLane="0" via=":left_0" tl="middle" linkIndex="1" dir="l" state="O"/>
  <connection from="south" to="north" fromLane="0" toLane="0" tl="middle" linkIndex="2" dir="s" state="o"/>
</net>
