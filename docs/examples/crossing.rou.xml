<?xml version="1.0" encoding="UTF-8"?>
<routes>
  <vType id="bus" vClass="bus"/>
  <trip id="first" depart="0" from="west" to="east"/>
  <trip id="waits" depart="0" from="south" to="north"/>
  <trip id="turns" depart="3" from="west" to="north"/>
  <vehicle id="line 7" type="bus" depart="15"><route edges="west east"/></vehicle>
</routes>
